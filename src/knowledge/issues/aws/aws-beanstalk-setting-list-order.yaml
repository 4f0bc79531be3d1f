id: aws-beanstalk-setting-list-order
title: Beanstalk sorts comma-separated settings
types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
match:
  - path: setting.value
    same: comma-list
    where:
      - { at: name, after: [Subnets, ELBSubnets, DBSubnets, SecurityGroups, Custom Availability Zones] }
      - { at: namespace, after: { not: aws:elasticbeanstalk:application:environment } }
  - path: setting.resource
    before: { is: zero }
    after: { is: zero }
class: cosmetic
explanation: >-
  Beanstalk returns lists such as subnet ids sorted, and an unset `resource` as an empty string. One such mismatch makes
  the plan print the other settings as removed and added too.
remedy: Use `join(",", sort(…))` for lists, and write `resource = ""` in each setting.
url: https://github.com/hashicorp/terraform-provider-aws/issues/1471
example: |
  - setting {
      - name = "Subnets" -> null
      - namespace = "aws:ec2:vpc" -> null
      - value = "subnet-0aa1,subnet-0bb2" -> null
    }
  + setting {
      + name = "Subnets"
      + namespace = "aws:ec2:vpc"
      + value = "subnet-0bb2,subnet-0aa1"
    }
lookalike: |
  - setting {
      - name = "Subnets" -> null
      - namespace = "aws:ec2:vpc" -> null
      - value = "subnet-0aa1,subnet-0bb2" -> null
    }
  + setting {
      + name = "Subnets"
      + namespace = "aws:ec2:vpc"
      + value = "subnet-0bb2,subnet-0cc3"
    }
