id: ibm-container-addon-block-csi-upgrade
title: Upgrading the block storage driver is reported to fail
types: [ibm_container_addons]
actions: [update]
match:
  - path: addons.version
    change: changed
    where:
      - { at: name, after: vpc-block-csi-driver }
explanation: >-
  A new version of `vpc-block-csi-driver` is reported to be refused with a 400 on VPC clusters. The report is from
  provider 1.29.0.
remedy: Use a recent provider, or upgrade the add-on with the CLI first.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2988
example: |
  - addons {
      - name = "vpc-block-csi-driver" -> null
      - version = "5.1" -> null
    }
  + addons {
      + name = "vpc-block-csi-driver"
      + version = "5.2"
    }
lookalike: |
  - addons {
      - name = "istio" -> null
      - version = "5.1" -> null
    }
  + addons {
      + name = "istio"
      + version = "5.2"
    }
