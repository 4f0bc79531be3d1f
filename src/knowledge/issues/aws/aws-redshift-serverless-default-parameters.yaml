id: aws-redshift-serverless-default-parameters
title: The workgroup reports parameters that nobody set
types: [aws_redshiftserverless_workgroup]
actions: [update]
match:
  - path: config_parameter
    change: removed
explanation: >-
  Redshift Serverless returns every parameter, including ones it added lately, and leaving one out of an update doesn't
  unset it. The removal is planned again each time, and the apply can fail because the request changes nothing.
remedy: List every reported parameter, or add `config_parameter` to `ignore_changes`.
url: https://github.com/hashicorp/terraform-provider-aws/issues/33692
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/issues/49939
  - https://github.com/hashicorp/terraform-provider-aws/issues/33899
  - https://github.com/hashicorp/terraform-provider-aws/issues/27973
  - https://github.com/hashicorp/terraform-provider-aws/issues/31451
example: |
  - config_parameter {
      - parameter_key = "use_fips_ssl" -> null
      - parameter_value = "false" -> null
    }
lookalike: |
  + config_parameter {
      + parameter_key = "use_fips_ssl"
      + parameter_value = "true"
    }
