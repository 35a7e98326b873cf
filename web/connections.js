// The WebSockets behind src/net/browser/websocket.c. Their events wait here until the engine takes them.

/** As ConnectionEventKind, in src/net/transport.h. */
const [OPENED, MESSAGE, CLOSED] = [0, 1, 2];

/** @typedef {{socket?: WebSocket, events: {kind: number, bytes: Uint8Array}[]}} Connection */

export class Connections {
    /** @type {Map<number, Connection>} */
    #connections = new Map();
    #lastId = 0;
    #arrived;

    /** @param {() => void} arrived is called after each event */
    constructor(arrived) {
        this.#arrived = arrived;
    }

    /**
     * @param {string} invitation
     * @returns {number}
     */
    dial(invitation) {
        /** @type {Connection} */
        const connection = { events: [] };
        /** @param {string} why */
        const closing = (why) => ({ kind: CLOSED, bytes: new TextEncoder().encode(why) });
        /** @param {Connection["events"][number]} event */
        const add = (event) => {
            connection.events.push(event);
            this.#arrived();
        };
        try {
            const url = new URL(invitation).origin.replace("http", "ws");
            const socket = (connection.socket = new WebSocket(url, "myriad"));
            socket.binaryType = "arraybuffer";
            socket.onopen = () => add({ kind: OPENED, bytes: new Uint8Array() });
            socket.onmessage = (event) => add({ kind: MESSAGE, bytes: new Uint8Array(event.data) });
            socket.onclose = () => add(closing("the connection was closed"));
        } catch {
            connection.events.push(closing("this page may not reach that server; open the link in a tab of its own"));
        }
        this.#connections.set(++this.#lastId, connection);
        return this.#lastId;
    }

    /** @param {number} id */
    close(id) {
        this.#connections.get(id)?.socket?.close();
        this.#connections.delete(id);
    }

    /**
     * @param {number} id
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    send(id, bytes) {
        const socket = this.#connections.get(id)?.socket;
        if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
    }

    /**
     * @param {number} id
     * @returns {number}
     */
    backlog(id) {
        return this.#connections.get(id)?.socket?.bufferedAmount ?? 0;
    }

    /**
     * @param {number} id
     * @returns {number} the size of the next event, or -1
     */
    peek(id) {
        return this.#connections.get(id)?.events[0]?.bytes.length ?? -1;
    }

    /**
     * @param {number} id
     * @param {Uint8Array} into
     * @returns {number} its kind
     */
    take(id, into) {
        const event = this.#connections.get(id)?.events.shift();
        into.set(event?.bytes ?? []);
        return event?.kind ?? CLOSED;
    }
}
