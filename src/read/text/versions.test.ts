import { describe, expect, it } from 'vitest';
import { providerVersionsInLog } from './versions.ts';

describe('providerVersionsInLog', () => {
  it.each([
    ['- Installing hashicorp/aws v5.31.0...', 'aws', '5.31.0'],
    ['- Installed ibm-cloud/ibm v1.72.0-beta0 (self-signed)', 'ibm', '1.72.0-beta0'],
    ['- Using previously-installed hashicorp/google-beta v4.1.0', 'google', '4.1.0'],
    ['- Using hashicorp/null v3.2.1 from the shared cache directory', 'null', '3.2.1'],
    ['- Downloading plugin for provider "aws" (hashicorp/aws) 2.70.0...', 'aws', '2.70.0'],
    ['- Downloading plugin for provider "aws" (1.60.0)...', 'aws', '1.60.0'],
    ['+ provider registry.terraform.io/oracle/oci v4.90.0', 'oci', '4.90.0'],
    ['+ provider.google v3.40.0', 'google', '3.40.0'],
  ])('reads %s', (line, name, version) => {
    expect(providerVersionsInLog(line)).toEqual(new Map([[name, version]]));
  });

  it('takes no range for a version', () => {
    expect(providerVersionsInLog('- Finding hashicorp/aws versions matching "~> 5.31.0"...').size).toBe(0);
  });

  it('leaves out a provider that is seen at two versions', () => {
    expect(providerVersionsInLog('+ provider.aws v2.1.0\n+ provider.aws v2.2.0').size).toBe(0);
  });
});
