id: google-artifact-registry-empty-maven-config
title: Default Maven settings are the same as none
types: [google_artifact_registry_repository]
match:
  - path: maven_config
    change: added
    after: { only: {} }
  - path: maven_config
    change: removed
    before: { only: {} }
  - path: maven_config
    change: added
    after: { only: { version_policy: VERSION_POLICY_UNSPECIFIED } }
  - path: maven_config
    change: removed
    before: { only: { version_policy: VERSION_POLICY_UNSPECIFIED } }
class: server-default
explanation: >-
  A repository is the same with no `maven_config`, an empty one, or one that spells out the defaults. The provider
  tells them apart on every plan.
remedy: Upgrade the provider, or match the state by adding or removing the block.
url: https://github.com/GoogleCloudPlatform/magic-modules/pull/12190
example: |
  + maven_config {
      + version_policy = "VERSION_POLICY_UNSPECIFIED"
    }
lookalike: |
  + maven_config {
      + version_policy = "RELEASE"
    }
