// Only the newest tab has the class book open, so that no tab writes over another's marks.

/** Calls `onLost` when another tab opens it. Web Locks would need https. */
export function takeOver(name: string, onLost: () => void): void {
  const channel = new BroadcastChannel(name);
  const since = Date.now() + Math.random();
  channel.onmessage = ({ data }) => {
    if (data < since) return channel.postMessage(since);
    channel.close();
    onLost();
  };
  channel.postMessage(since);
}
