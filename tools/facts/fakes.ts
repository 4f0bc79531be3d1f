/** What the providers are configured with. A planned value that holds one of these is ours, not a default. */
export const FAKE = {
  word: 'probe',
  uuid: '12345678-1234-4234-8234-123456789012',
  awsAccount: '123456789012',
  awsRegion: 'ap-southeast-5',
  googleRegion: 'africa-south1',
};
