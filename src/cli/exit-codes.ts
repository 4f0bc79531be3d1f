/** As `terraform plan -detailed-exitcode`, where 0 is done. */
export const EXIT = {
  /** The input or the call is wrong, or the output couldn't be made. */
  error: 1,
  /** `--fail-on` tripped. The report is still printed. */
  gate: 2,
} as const;
