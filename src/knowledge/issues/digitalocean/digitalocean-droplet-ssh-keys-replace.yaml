id: digitalocean-droplet-ssh-keys-replace
title: SSH keys are installed only when a droplet is made
types: [digitalocean_droplet]
actions: [replace]
match:
  - path: ssh_keys
explanation: >-
  DigitalOcean can neither report nor change a droplet's keys. Adding a key, or importing the droplet, therefore deletes
  it and its disk.
remedy: Add `ssh_keys` to `ignore_changes`, and manage `authorized_keys` on the machine.
url: https://github.com/digitalocean/terraform-provider-digitalocean/issues/1019
alsoReported:
  - https://github.com/digitalocean/terraform-provider-digitalocean/issues/76
  - https://github.com/digitalocean/terraform-provider-digitalocean/issues/612
example: |
  ~ ssh_keys = [ # forces replacement
      + "40123456",
    ]
lookalike: |
  ~ region = "ams3" -> "fra1" # forces replacement
