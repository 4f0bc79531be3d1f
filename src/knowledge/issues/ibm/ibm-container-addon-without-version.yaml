id: ibm-container-addon-without-version
title: An add-on with no version is planned again
types: [ibm_container_addons]
actions: [update]
match:
  - path: addons.version
    before: { is: set }
    after: { is: unknown }
alerts: [apply-may-fail]
assumption: The configuration doesn't compute this from another change.
explanation: >-
  With no `version`, the default is installed, and the next plan shows the add-on as removed and added. The report's
  apply then fails, as there is no version to update to.
remedy: Write the add-on's installed version.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6290
example: |
  - addons {
      - name = "cluster-autoscaler" -> null
      - version = "1.2.3" -> null
    }
  + addons {
      + name = "cluster-autoscaler"
      + version = (known after apply)
    }
lookalike: |
  - addons {
      - name = "cluster-autoscaler" -> null
      - version = "1.2.3" -> null
    }
  + addons {
      + name = "cluster-autoscaler"
      + version = "1.2.4"
    }
