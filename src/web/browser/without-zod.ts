// Takes zod's place in the bundle, where it would be a third of the code. Modules declare their schemas as they load,
// but the browser uses none: all of its data was validated when the site was built.

export const z: unknown = new Proxy(() => {}, {
  get(_, member) {
    if (member === "parse" || member === "safeParse") throw new Error("a schema can't be used in the browser");
    return z;
  },
  apply: () => z,
});
