name: Plan

on: pull_request

permissions:
  contents: read
  pull-requests: write

env:
  # Repository variables: the git URL or tarball that you install plansift from, and your hosted app, if you have one.
  PLANSIFT_PACKAGE: ${{ vars.PLANSIFT_PACKAGE }}
  PLANSIFT_BASE_URL: ${{ vars.PLANSIFT_BASE_URL }}

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - name: Install plansift
        run: |
          npm install --prefix "$RUNNER_TEMP/plansift" "$PLANSIFT_PACKAGE"
          echo "$RUNNER_TEMP/plansift/node_modules/.bin" >> "$GITHUB_PATH"

      - name: Plan
        run: |
          terraform init -input=false
          terraform plan -input=false -out=tfplan
          terraform show -json tfplan > plan.json

      - name: Comment
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.number }}
        run: |
          plansift check plan.json .terraform.lock.hcl --format markdown > comment.md
          plansift check plan.json .terraform.lock.hcl --format html > report.html
          cat comment.md >> "$GITHUB_STEP_SUMMARY"
          gh pr comment "$PULL_REQUEST" --body-file comment.md --edit-last --create-if-none
      - uses: actions/upload-artifact@v4
        with:
          name: plansift
          path: report.html

      - name: Gate
        run: plansift check plan.json .terraform.lock.hcl --fail-on destroy,alert
