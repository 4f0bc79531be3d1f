id: aws-firehose-processor-default-parameters
title: Firehose's default processor parameters are not read back
types: [aws_kinesis_firehose_delivery_stream]
match:
  - path: '*.processing_configuration.processors.parameters'
    change: added
    after: { has: { parameter_name: NumberOfRetries, parameter_value: '3' } }
  - path: '*.processing_configuration.processors.parameters'
    change: added
    after: { has: { parameter_name: BufferIntervalInSeconds, parameter_value: '60' } }
  - path: '*.processing_configuration.processors.parameters'
    change: removed
    before: { has: { parameter_name: NumberOfRetries, parameter_value: '3' } }
    where:
      - { at: parameters, after: { not: { some: { has: { parameter_name: NumberOfRetries } } } } }
class: server-default
explanation: >-
  Firehose fills in retries and buffering for a Lambda processor, and the provider leaves values that equal those
  defaults out of the state. A configuration that spells them out adds them again on every plan.
remedy: Leave out parameters that only repeat a default.
url: https://github.com/hashicorp/terraform-provider-aws/issues/19936
alsoReported:
  - https://github.com/hashicorp/terraform-provider-aws/pull/35137
example: |
  ~ extended_s3_configuration {
      ~ processing_configuration {
          ~ processors {
              + parameters {
                  + parameter_name = "NumberOfRetries"
                  + parameter_value = "3"
                }
            }
        }
    }
lookalike: |
  ~ extended_s3_configuration {
      ~ processing_configuration {
          ~ processors {
              + parameters {
                  + parameter_name = "NumberOfRetries"
                  + parameter_value = "8"
                }
            }
        }
    }
