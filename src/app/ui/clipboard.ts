import { toast, type ToastAction } from './toast.tsx';

interface Options {
  message?: string;
  action?: ToastAction;
  /** Puts the text where it can be copied by hand. */
  offer?: () => void;
}

/** Copies and says so. Browsers withhold the clipboard on plain http. */
export async function copyText(text: string, { message = 'Copied', action, offer }: Options = {}): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(message, action);
  } catch {
    offer?.();
    toast('This browser withholds the clipboard here, so copy it by hand.');
  }
}
