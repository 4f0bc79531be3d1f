id: google-dashboard-dropped-defaults
title: Monitoring drops default values from a dashboard
types: [google_monitoring_dashboard]
match:
  - path: dashboard_json.**.*Pos
    change: added
    after: 0
  - path: dashboard_json.**.crossSeriesReducer
    change: added
    after: REDUCE_NONE
  - path: dashboard_json.**.perSeriesAligner
    change: added
    after: ALIGN_NONE
  - path: dashboard_json.**.apiSource
    change: added
    after: DEFAULT_CLOUD
  - path: dashboard_json.**.groupByFields
    change: added
    after: { is: empty }
  - path: dashboard_json.**.thresholds
    change: added
    after: { is: empty }
  - path: dashboard_json.**.*Filters
    change: added
    after: { is: empty }
  - path: dashboard_json.**.labels
    change: added
    after: { is: empty }
  - path: dashboard_json.**
    change: added
    after: false
  - path: dashboard_json.**.label
    change: added
    after: ''
  - path: dashboard_json.**.*itle
    change: added
    after: ''
  - path: dashboard_json.**.legendTemplate
    change: added
    after: ''
  - path: dashboard_json.**.unitOverride
    change: added
    after: ''
  - path: dashboard_json.**.*Color
    change: added
    after: ''
  - path: dashboard_json.*Layout.columns
    same: number
class: server-default
explanation: >-
  JSON copied from the console spells out zeros, empty lists and default choices. The API leaves them out of its
  answer, so they are added again on every plan.
remedy: Remove those values from the JSON.
url: https://github.com/hashicorp/terraform-provider-google/issues/16173
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/7242
example: |
  ~ dashboard_json = jsonencode(
      ~ {
          ~ mosaicLayout = {
              ~ tiles = [
                  ~ {
                      + xPos = 0
                        width = 6
                    },
                ]
            }
        }
    )
lookalike: |
  ~ dashboard_json = jsonencode(
      ~ {
          ~ labels = {
              + on-call = ""
                payments = ""
            }
        }
    )
