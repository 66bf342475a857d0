// The profile's IndexedDB, as the `Database` of clover/profile/saves/places.py. Rows cross to and
// from Python as JSON: `[key, text, turn]`, with the tier last on the way in.
{
  const NAME = "clover";
  const COUNTER = "";
  const BATCH = 200;
  const PATIENCE = 5000;
  const others = new BroadcastChannel(NAME);
  let connection = null;
  const staged = {};

  const open = () =>
    new Promise((done, fail) => {
      const request = indexedDB.open(NAME, 1);
      request.onupgradeneeded = () => {
        const rows = request.result.createObjectStore("rows", { keyPath: "key" });
        rows.createIndex("turns", ["tier", "turn"]);
        rows.put({ key: COUNTER, epoch: Date.now(), turn: 0 });
      };
      request.onerror = () => fail(request.error);
      request.onsuccess = () => {
        const opened = request.result;
        opened.onversionchange = opened.onclose = () => {
          opened.close();
          connection = null;
        };
        done(opened);
      };
      // Safari may never answer.
      setTimeout(fail, PATIENCE, new Error("the database did not open"));
    });

  // `work` is given the rows and the counter, and returns a function that gives its answer.
  async function attempt(mode, durability, work) {
    connection ??= open();
    const transaction = (await connection).transaction("rows", mode, { durability });
    const rows = transaction.objectStore("rows");
    let answer;
    rows.get(COUNTER).onsuccess = ({ target }) => {
      answer = work(rows, target.result);
    };
    await new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    return across(JSON.stringify(answer()));
  }

  // Safari drops connections in the background, so a failure is tried once more on a new one.
  const transact = (...given) =>
    attempt(...given)
      .catch((error) => {
        if (error?.name === "QuotaExceededError") throw error;
        connection?.then((old) => old.close()).catch(() => {});
        connection = null;
        return attempt(...given);
      })
      .catch((error) => {
        // Pyodide takes neither a quota's error nor null for one, and would wait for ever.
        throw new Error(String(error));
      });

  // A batch at a time, so that a long import never holds the page.
  function inBatches(items, request, then, start = 0) {
    const made = items.slice(start, start + BATCH).map(request);
    if (!made.length) then();
    else
      made.at(-1).addEventListener("success", () => inBatches(items, request, then, start + BATCH));
  }

  const listed = (key, row) => [key, row?.text ?? null, row?.turn ?? 0];
  const parsed = (given) => JSON.parse(new TextDecoder().decode(given));

  // Chromium's estimate of the quota is made up, so the room is tried, in a database of its own.
  function hasRoomFor(file) {
    const trial = `${NAME}:room`;
    return new Promise((answer) => {
      const request = indexedDB.open(trial);
      const end = (error) => {
        answer(error?.name !== "QuotaExceededError");
        indexedDB.deleteDatabase(trial);
      };
      request.onupgradeneeded = () => request.result.createObjectStore("file");
      request.onerror = () => end(request.error);
      request.onsuccess = () => {
        const transaction = request.result.transaction("file", "readwrite");
        transaction.objectStore("file").put(new Blob([file]), 0);
        transaction.oncomplete = transaction.onabort = () => end(transaction.error);
        request.result.close();
      };
      setTimeout(answer, PATIENCE, true);
    }).catch(() => false);
  }

  clover.database = {
    hasRoomFor,

    page: (tier, after, limit) =>
      transact("readonly", "default", (rows, { epoch }) => {
        const range = IDBKeyRange.bound([tier, after], [tier, Infinity], true);
        const request = rows.index("turns").getAll(range, limit || undefined);
        return () => [epoch, request.result.map((row) => listed(row.key, row))];
      }),

    get(given) {
      const keys = parsed(given);
      return transact("readonly", "default", (rows) => {
        const requests = keys.map((key) => rows.get(key));
        return () => keys.map((key, at) => listed(key, requests[at].result));
      });
    },

    // A commit's rows come in parts, since the whole could be very long.
    stage: (name, given) => {
      staged[name] ??= [];
      staged[name].push(...parsed(given));
    },

    async commit(name, isStrict) {
      const writes = staged[name] ?? [];
      delete staged[name];
      const answer = await transact(
        "readwrite",
        isStrict ? "strict" : "relaxed",
        (rows, counter) => {
          const [first, clashes] = [counter.turn + 1, []];
          const check = ([key, , turn]) => {
            const request = rows.get(key);
            request.onsuccess = ({ target: { result } }) => {
              if ((result?.turn ?? 0) !== turn) clashes.push(listed(key, result));
            };
            return request;
          };
          const write = ([key, text, , tier]) => {
            const turn = ++counter.turn;
            return text === null ? rows.delete(key) : rows.put({ key, text, tier, turn });
          };
          inBatches(writes, check, () => {
            if (!clashes.length) inBatches(writes, write, () => rows.put(counter));
          });
          return () => [first, clashes];
        },
      );
      others.postMessage(null);
      return answer;
    },

    others,
  };

  // Begun at once, so that it is open by the time that Python is up.
  connection = open();
  connection.catch(() => {});
}
