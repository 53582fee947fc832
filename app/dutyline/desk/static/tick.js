// In a worker, since browsers slow a hidden tab's own timers to one a minute.
setInterval(() => postMessage(null), 1000);
