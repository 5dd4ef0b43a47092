// What anywidget needs on an old or slow device. It goes first, on a served page and in JupyterLab.

// anywidget draws nothing without this, and iOS has it only from 17.4.
AbortSignal.any ??= (signals) => {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) any.abort(signal.reason);
    signal.addEventListener("abort", () => any.abort(signal.reason), { signal: any.signal });
  }
  return any.signal;
};

// It gives a widget two seconds to load. One that takes longer never hears from Python.
{
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 120000 : ms);
}
