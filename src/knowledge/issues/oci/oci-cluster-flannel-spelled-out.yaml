id: oci-cluster-flannel-spelled-out
title: Naming the default network plugin replaces the cluster
types: [oci_containerengine_cluster]
match:
  - path: cluster_pod_network_options
    change: added
    after: { only: { cni_type: FLANNEL_OVERLAY } }
class: server-default
explanation: >-
  A cluster made before this block existed has none in its state, and runs Flannel. Writing that default out makes the
  provider rebuild the cluster.
remedy: Leave the block out for such a cluster, or ignore changes to it.
url: https://github.com/oracle-terraform-modules/terraform-oci-oke/issues/591
example: |
  + cluster_pod_network_options { # forces replacement
      + cni_type = "FLANNEL_OVERLAY"
    }
lookalike: |
  + cluster_pod_network_options { # forces replacement
      + cni_type = "OCI_VCN_IP_NATIVE"
    }
