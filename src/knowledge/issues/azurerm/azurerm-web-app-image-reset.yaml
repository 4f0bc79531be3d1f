id: azurerm-web-app-image-reset
title: Terraform puts back an image that a pipeline replaced
types: [azurerm_linux_web_app, azurerm_*_web_app*]
actions: [update]
match:
  - path: site_config.application_stack.docker_image_name
    change: changed
    after: { matches: '(^|:)latest$' }
  - path: site_config.application_stack.docker_image_tag
    change: changed
    after: { matches: '(^|:)latest$' }
explanation: >-
  If a release pipeline deploys images to this app, the left side is what runs now and the right side is what the
  configuration last said. The apply would roll the app back to it.
remedy: >-
  Let one tool own the image. If that is the pipeline, ignore changes to the argument and check the image after applies
  that touch `site_config`.
url: https://github.com/hashicorp/terraform-provider-azurerm/issues/28102
example: |
  ~ site_config {
      ~ application_stack {
          ~ docker_image_name = "shop:2.8.1" -> "shop:latest"
        }
    }
lookalike: |
  ~ site_config {
      ~ application_stack {
          ~ docker_image_name = "shop:2.8.1" -> "shop:2.9.0"
        }
    }
