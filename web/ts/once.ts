/** A function that makes its value when it is first called, and then keeps it. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Gives an object a field that reads like any other, and is made when it is first read. */
export function lazyField<T extends object, K extends string, V>(
  object: T,
  key: K,
  make: () => V,
): T & Record<K, V> {
  let value = once(make);
  const set = (given: V) => {
    value = () => given;
  };
  return Object.defineProperty(object, key, {
    get: () => value(),
    set,
    enumerable: true,
    configurable: true,
  }) as T & Record<K, V>;
}
