id: helm-release-version-constraint
title: A version range is compared with the installed version
types: [helm_release]
actions: [update]
match:
  - path: version
    before: { matches: '^v?\d+\.\d+\.\d+' }
    after: { matches: '^[~^<>=]|[x*]$|^v?\d+\.\d+$' }
explanation: >-
  The state holds the version that was installed, and the configuration a range. Applying installs the newest chart
  that fits, which may be the same one, and version 3 of the provider can then report an inconsistent result.
remedy: Pin an exact version.
url: https://github.com/hashicorp/terraform-provider-helm/issues/1662
alsoReported:
  - https://github.com/hashicorp/terraform-provider-helm/issues/1344
  - https://github.com/reportportal/kubernetes/issues/408
example: |
  ~ version = "1.6.3" -> "~1.6.0"
lookalike: |
  ~ version = "1.6.3" -> "1.7.0"
