id: azurerm-redis-persistence-auth-default
title: Redis signs in to storage with SAS by default
types: [azurerm_redis_cache]
match:
  - path: redis_configuration.data_persistence_authentication_method
    before: SAS
    after: { is: zero }
class: server-default
explanation: >-
  Provider 4.0.0 no longer defaults this argument to `SAS`, and older caches still report it. SAS is also what the
  cache uses when no method is named.
remedy: Upgrade the provider to 4.16.0 or later, or write `SAS`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27878
example: |
  ~ redis_configuration {
      - data_persistence_authentication_method = "SAS" -> null
    }
lookalike: |
  ~ redis_configuration {
      - data_persistence_authentication_method = "ManagedIdentity" -> null
    }
