id: azapi-location-spelling
title: A region has a display name and a short name
types: [azapi_resource]
match:
  - path: location
    synonyms:
      [
        [East US, eastus],
        [East US 2, eastus2],
        [West US, westus],
        [West US 2, westus2],
        [West US 3, westus3],
        [Central US, centralus],
        [North Central US, northcentralus],
        [South Central US, southcentralus],
        [West Central US, westcentralus],
        [Canada Central, canadacentral],
        [Canada East, canadaeast],
        [Brazil South, brazilsouth],
        [North Europe, northeurope],
        [West Europe, westeurope],
        [UK South, uksouth],
        [UK West, ukwest],
        [France Central, francecentral],
        [Germany West Central, germanywestcentral],
        [Switzerland North, switzerlandnorth],
        [Norway East, norwayeast],
        [Sweden Central, swedencentral],
        [Poland Central, polandcentral],
        [Italy North, italynorth],
        [Spain Central, spaincentral],
        [East Asia, eastasia],
        [Southeast Asia, southeastasia],
        [Japan East, japaneast],
        [Japan West, japanwest],
        [Korea Central, koreacentral],
        [Central India, centralindia],
        [South India, southindia],
        [Australia East, australiaeast],
        [Australia Southeast, australiasoutheast],
        [UAE North, uaenorth],
        [South Africa North, southafricanorth],
      ]
class: cosmetic
explanation: >-
  Azure accepts `West Europe` and `westeurope` for one region, and services return either. The provider compared them as
  text and planned a new resource.
remedy: Write the location as the state has it, or upgrade the provider.
url: https://github.com/Azure/terraform-provider-azapi/issues/360
example: |
  ~ location = "North Europe" -> "northeurope" # forces replacement
lookalike: |
  ~ location = "North Europe" -> "westeurope" # forces replacement
