id: google-dns-record-txt-split-at-spaces
title: Unquoted TXT data is split at its spaces
types: [google_dns_record_set]
match:
  - path: rrdatas
    before: { matches: '^"[^"\s]+"( "[^"\s]+")+$' }
explanation: >-
  Cloud DNS reads an unquoted value as several strings, one for each word, so the diff returns after every apply.
  Readers join those strings without the spaces, which breaks an SPF record.
remedy: Put escaped quotes around the whole value, in pieces of at most 255 characters.
url: https://github.com/hashicorp/terraform-provider-google/issues/5497
alsoReported:
  - https://github.com/hashicorp/terraform-provider-google/issues/4064
  - https://github.com/hashicorp/terraform-provider-google/issues/9416
example: |
  ~ rrdatas = [
      - "\"v=spf1\" \"-all\"",
      + "v=spf1 -all",
    ]
lookalike: |
  ~ rrdatas = [
      - "\"v=spf1 ~all\"",
      + "\"v=spf1 -all\"",
    ]
