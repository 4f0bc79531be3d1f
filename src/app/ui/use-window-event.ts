import { useEffect, useEffectEvent } from 'react';

export function useWindowEvent<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) {
  const handle = useEffectEvent(listener);
  useEffect(() => {
    const forward = (event: WindowEventMap[K]) => handle(event);
    addEventListener(type, forward);
    return () => removeEventListener(type, forward);
  }, [type]);
}
