// Preloaded into a process, this makes its clock start at CLOCK_START, in milliseconds since the epoch.
const offset = Number(process.env.CLOCK_START) - Date.now();
const realNow = Date.now;
Date.now = () => realNow() + offset;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, caller) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], caller),
});
