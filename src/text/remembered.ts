const longestKept = 64;

/** Keeps what `compute` gives for each word. It forgets all at `capacity` words, so that memory stays bounded. */
export function remembered<Value>(compute: (word: string) => Value, capacity = 50_000): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    if (word.length > longestKept) return compute(word);
    let value = known.get(word);
    if (value === undefined) {
      if (known.size >= capacity) known.clear();
      // A word sliced from a post would keep the whole post alive.
      const copy = word.split("").join("");
      value = compute(copy);
      known.set(copy, value);
    }
    return value;
  };
}

/** Keeps what `compute` gives for each object, for as long as that object lives. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
