id: oci-adb-password-with-access-list
title: The password and the access list can't change together
types: [oci_database_autonomous_database]
actions: [update]
match:
  - path: whitelisted_ips
    where:
      - { at: /admin_password, changed: true }
alerts: [apply-may-fail]
explanation: The provider sends both in one request, and the service is reported to refuse that combination.
remedy: Apply the two changes one after the other.
url: https://github.com/oracle/terraform-provider-oci/issues/1810
example: |
  ~ admin_password = "example-one" -> "example-two"
  ~ whitelisted_ips = [
      + "192.0.2.1",
    ]
lookalike: |
  ~ whitelisted_ips = [
      + "192.0.2.1",
    ]
