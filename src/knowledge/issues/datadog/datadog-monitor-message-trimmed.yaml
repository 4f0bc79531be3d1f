id: datadog-monitor-message-trimmed
title: Datadog trims a monitor's name and message
types: [datadog_monitor_json, datadog_monitor]
match:
  - path: monitor.name
    before: { is: set }
    after: { matches: '^\s*{{before}}\s*$' }
  - path: '**.message'
    before: { is: set }
    after: { matches: '^\s*{{before}}\s*$' }
class: cosmetic
explanation: >-
  Datadog drops spaces and line breaks at both ends of the text. The monitor sends the same notification to the same
  people.
remedy: Upgrade the provider, or wrap the text in `trimspace()`.
url: https://github.com/DataDog/terraform-provider-datadog/issues/1289
alsoReported:
  - https://github.com/DataDog/terraform-provider-datadog/pull/1291
example: |
  ~ monitor = jsonencode(
      ~ {
          ~ message = "Disk full @ops" -> " Disk full @ops "
        }
    )
lookalike: |
  ~ monitor = jsonencode(
      ~ {
          ~ message = "Disk full @ops" -> " Disk full @dev "
        }
    )
