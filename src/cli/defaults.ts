export const LOOPBACK = '127.0.0.1';

/** "SIFT" on a phone's keypad. A fixed port keeps the browser's remembered settings from one run to the next. */
export const PORT = 7438;
