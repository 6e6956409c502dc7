/** Gives a function that runs `work` at its first call, and from then on gives the same result. */
export function once<T>(work: () => Promise<T>): () => Promise<T> {
    let result: Promise<T> | undefined;
    return () => (result ??= work());
}
