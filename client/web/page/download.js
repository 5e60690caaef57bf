// Fetches the page's large files.

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes]
 */
export async function download(name, onBytes = () => undefined) {
    const reply = await fetch(name);
    if (!reply.ok || reply.body === null) {
        throw new Error(`${name}: ${reply.status}`);
    }
    const reader = reply.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        pieces.push(piece.value);
        onBytes(piece.value.length);
    }
    return new Blob(pieces).arrayBuffer();
}
