id: ibm-pi-network-dns-added-by-ibm
title: The plan removes DNS servers that IBM added
types: [ibm_pi_network]
actions: [update]
match:
  - path: pi_dns
    change: removed
    before: { matches: '^161\.26\.' }
explanation: >-
  Power Virtual Server adds IBM's DNS servers to a new network. The configuration doesn't list them, so the next apply
  really takes them away.
remedy: Add them to `pi_dns` to keep them.
url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5547
example: |
  ~ pi_dns = [
        "127.0.0.1",
      - "161.26.0.10",
    ]
lookalike: |
  ~ pi_dns = [
      - "9.9.9.9",
    ]
