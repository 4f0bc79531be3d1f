id: ibm-compute-vm-security-groups-replace
title: A security group replaces the server
types: [ibm_compute_vm_instance]
actions: [replace]
match:
  - path: private_security_group_ids
    where:
      - { at: /private_security_group_ids, after: { some: { is: set } } }
  - path: public_security_group_ids
    where:
      - { at: /public_security_group_ids, after: { some: { is: set } } }
explanation: >-
  The console attaches and detaches security groups on an existing server. The provider sets them only at creation,
  and rebuilds it.
remedy: Use `ibm_network_interface_sg_attachment`, and ignore changes to these lists.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/519
example: |
  ~ private_security_group_ids = [ # forces replacement
      + 1234,
    ]
lookalike: |
  ~ hostname = "a" -> "b"
