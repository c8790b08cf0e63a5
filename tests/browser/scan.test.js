/** A real cube comes in through the camera, or as photographs. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { read_cube } from "fewest";
import {
  assertAccessible,
  assertNoOverflow,
  assertOnScreen,
  button,
  PHONE,
  property,
  SOLVED_CUBE,
  STILL,
  says,
  shownElement,
  useSite,
  waitForProperty,
} from "../support/browser.js";
import { AT, coloursAfter, coloursOnNet, faceOf, SCRAMBLE, sticker } from "../support/cube.js";
import { EASY, randomScene, renderCube, renderFace } from "../support/cube-pictures.js";
import { filmOf, photoOf } from "../support/film.js";

const COLOURS = coloursAfter(SCRAMBLE);
const { position: POSITION } = read_cube(COLOURS);
const SIZE = { width: 480, height: 360 };
const picturesOf = (colours) => renderCube(colours, 3, { ...EASY, ...SIZE });
const PICTURES = picturesOf(COLOURS);

const folder = mkdtempSync(join(tmpdir(), "fewest-film-"));
after(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "cube.y4m"), filmOf(PICTURES, 5, 5));
const site = useSite([
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${join(folder, "cube.y4m")}`,
]);

/** The solver page, with every stream that it is given kept in `streams`. */
async function open(options, path = "") {
  const page = await site.newPage({ ...STILL, ...options });
  await page.addInitScript(() => {
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.streams = [];
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      if (window.refusal) throw new DOMException("No", window.refusal);
      const stream = await ask(wanted);
      streams.push(stream);
      return stream;
    };
  });
  await page.goto(site.url + path);
  return { page, cube: await shownElement(page) };
}

const untilReleased = (page) =>
  page.waitForFunction(() => streams.length > 0 && streams.every(({ active }) => !active));
const choose = (cube, pictures) =>
  cube.locator("[accept='image/*']").setInputFiles(pictures.map(photoOf));

async function assertSolves(page, cube) {
  await button(page, "Solve").click();
  await button(page, "Next move").waitFor();
  assert.equal(await property(cube, "position"), POSITION);
  const moves = await property(cube, "sequence");
  assert.equal(read_cube(`${SCRAMBLE} ${moves}`).position, SOLVED_CUBE);
}

test("a film of six faces, Scan my cube and Solve give that cube's solution", async () => {
  const { page, cube } = await open({ ...PHONE, viewport: { width: 320, height: 568 } });
  await assertOnScreen(button(page, "Scan my cube"));
  assert.equal(await page.evaluate(() => streams.length), 0);
  await button(page, "Scan my cube").tap();
  await page.locator(".picture polygon").waitFor();
  await assertOnScreen(page.locator("[part=scanner]"));
  await button(page, "Solve").waitFor({ timeout: 120_000 });
  await untilReleased(page);
  await assertOnScreen(button(page, "Solve"));
  await assertNoOverflow(page);
  await assertSolves(page, cube);
});

test("six photographs do the same, and the scan outlasts a reload and can be undone", async () => {
  const { page, cube } = await open();
  await button(page, "Edit").click();
  const before = await property(cube, "position");
  const room = renderFace("", { ...randomScene(1), ...EASY, ...SIZE });
  await choose(cube, [...PICTURES.slice(0, 4), room, PICTURES[0]]);
  await page.getByText("was found in 1 of the photos").waitFor();
  await page.reload();
  await says(page, "4 of 6 faces");
  await says(page, "The camera is off.");
  await assertAccessible(page);
  await choose(cube, PICTURES.slice(4));
  await waitForProperty(cube, "position", POSITION);
  await assertAccessible(page);
  await button(page, "Undo").click({ clickCount: 2 });
  assert.equal(await property(cube, "position"), before);
  await button(page, "Redo").click({ clickCount: 2 });
  await assertSolves(page, cube);
  assert.equal(await page.evaluate(() => streams.length), 0);
});

test("photographs are dropped or pasted; one tap corrects a sticker, and one retakes a face", async () => {
  const { page, cube } = await open();
  await button(page, "Edit").click();
  for (const [type, pictures] of [
    ["drop", PICTURES.slice(0, 3)],
    ["paste", PICTURES.slice(3)],
  ]) {
    const files = pictures.map((picture) => photoOf(picture).buffer.toString("base64"));
    await cube.locator(".layout").evaluate(
      (layout, [name, encoded]) => {
        const data = new DataTransfer();
        for (const text of encoded)
          data.items.add(
            new File([Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0))], "face.png", {
              type: "image/png",
            }),
          );
        const event =
          name === "drop"
            ? new DragEvent(name, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(name, { clipboardData: data, bubbles: true });
        layout.dispatchEvent(event);
      },
      [type, files],
    );
    if (type === "drop") await says(page, "3 of 6 faces");
  }
  await waitForProperty(cube, "position", POSITION);

  const red = [...COLOURS].findIndex((colour, index) => colour === "R" && index % 9 !== 4);
  await sticker(cube, red, "net").click();
  assert.deepEqual(
    [(await coloursOnNet(cube))[red], await property(cube, "position")],
    ["O", null],
  );
  await button(page, "Retake the red face").click();
  await says(page, "5 of 6 faces");
  await page.waitForFunction(
    ([node, wanted]) => node.position === wanted,
    [await cube.elementHandle(), POSITION],
    { timeout: 120_000 },
  );
});

/** Opens the review of a scan in which one sticker of the front face has been changed. */
async function reviewWithCorrection() {
  const { page, cube } = await open();
  await button(page, "Edit").click();
  await choose(cube, PICTURES);
  await waitForProperty(cube, "position", POSITION);
  const changed = AT.frontTop;
  await sticker(cube, changed, "net").click();
  const corrected = await coloursOnNet(cube);
  assert.notEqual(corrected[changed], COLOURS[changed]);
  return { page, cube, corrected };
}

/** Chooses photographs, and waits until the document has taken them. */
async function chooseAndWait(cube, pictures) {
  const before = await property(cube, "state");
  await choose(cube, pictures);
  const handle = await cube.elementHandle();
  await cube.page().waitForFunction(([node, old]) => node.state !== old, [handle, before]);
}

test("one better photograph keeps the other faces and their corrections, and replaces its own", async () => {
  const { cube, corrected } = await reviewWithCorrection();
  const photograph = (face) =>
    renderFace(faceOf(COLOURS, face), { ...randomScene(3), ...EASY, ...SIZE });
  await chooseAndWait(cube, [photograph("D")]);
  assert.equal(await coloursOnNet(cube), corrected);
  await chooseAndWait(cube, [photograph("F")]);
  assert.equal(await property(cube, "position"), POSITION);
});

test("retaking a face keeps the corrections on the others", async () => {
  const { page, cube, corrected } = await reviewWithCorrection();
  await page.evaluate(() => Object.assign(window, { refusal: "NotFoundError" }).refusal);
  await button(page, "Retake the yellow face").click();
  await says(page, "5 of 6 faces");
  await choose(cube, [renderFace(faceOf(COLOURS, "D"), { ...randomScene(3), ...EASY, ...SIZE })]);
  await button(page, "Retake the yellow face").waitFor();
  assert.equal(await coloursOnNet(cube), corrected);
});

test("mirrored photographs raise one question, and its answer decides the cube", async () => {
  const mirrored = PICTURES.map(({ data, width, height }) => {
    const pixels = new Uint32Array(Uint8Array.from(data).buffer);
    for (let row = 0; row < height; row++)
      pixels.subarray(row * width, (row + 1) * width).reverse();
    return { data: new Uint8Array(pixels.buffer), width, height };
  });
  const { page, cube } = await open();
  await button(page, "Edit").click();
  await choose(cube, mirrored);
  await page.getByText("Which colour is the centre on the right?").waitFor();
  assert.deepEqual(
    [await property(cube, "position"), await button(page, "Solve").count()],
    [null, 0],
  );
  await button(page, "orange").click();
  assert.equal((await coloursOnNet(cube))[13], "O");
  assert.notEqual(await property(cube, "position"), POSITION);
  await button(page, "Undo").click();
  await button(page, "red").click();
  await says(page.getByRole("status"), "This is your cube. Tap any sticker that differs.");
  await assertSolves(page, cube);
});

test("a file that the browser cannot decode is reported as that, not as showing no face", async () => {
  const { page, cube } = await open();
  await button(page, "Edit").click();
  const heic = {
    name: "a.heic",
    mimeType: "image/heic",
    buffer: Buffer.from("\0\0\0\x18ftypheic"),
  };
  await cube.locator("[accept='image/*']").setInputFiles([heic, photoOf(PICTURES[0], 0)]);
  await page.getByText("This browser cannot open 1 file as a picture.").waitFor();
  await says(page, "1 of 6 faces");
  assert.equal(await page.getByText("No face of a").count(), 0);
});

test("Switch camera goes through the cameras, and releases each", async () => {
  const { page } = await open();
  await page.evaluate(() => {
    const devices = navigator.mediaDevices;
    const ask = devices.getUserMedia;
    const cameras = ["wide", "main"].map((deviceId) => ({ kind: "videoinput", deviceId }));
    window.asked = [];
    devices.enumerateDevices = async () => [{ kind: "audioinput", deviceId: "mic" }, ...cameras];
    devices.getUserMedia = async ({ video }) => {
      const deviceId = video.deviceId?.exact ?? "wide";
      const stream = await ask({ video: true });
      stream.getVideoTracks()[0].getSettings = () => ({ deviceId });
      asked.push(deviceId);
      return stream;
    };
    // With no face ever found, the scan cannot finish while the test is switching.
    OffscreenCanvasRenderingContext2D.prototype.drawImage = () => {};
  });
  await button(page, "Scan my cube").click();
  for (const count of [2, 3]) {
    await button(page, "Switch camera").click();
    await page.waitForFunction((wanted) => asked.length === wanted, count);
  }
  assert.deepEqual(await page.evaluate(() => asked), ["wide", "main", "wide"]);
  const active = await page.evaluate(() => streams.map((stream) => stream.active));
  assert.deepEqual(active, [false, false, true]);
});

test("a cube with a twisted corner is shown as that", async () => {
  const corner = [AT.topFrontRight, AT.rightTopFront, AT.frontTopRight];
  const twisted = [...COLOURS].map((colour, at) =>
    corner.includes(at) ? COLOURS[corner.at(corner.indexOf(at) - 1)] : colour,
  );
  const { page, cube } = await open();
  await button(page, "Edit").click();
  await choose(cube, picturesOf(twisted.join("")));
  await page.getByText("A corner is twisted").waitFor();
  assert.deepEqual(
    [await coloursOnNet(cube), await property(cube, "position")],
    [twisted.join(""), null],
  );
});

test("someone who has lost their place scans again, and goes on to the same goal", async () => {
  const { page, cube } = await open({}, "#v=1&cube=R+U&goal=F&moves=U'+R'+F&step=1");
  await button(page, "My cube differs").click();
  await button(page, "Edit the whole cube").click();
  await choose(cube, PICTURES);
  await waitForProperty(cube, "position", POSITION);
  assert.equal(await property(cube, "goal"), "F");
});

test("the camera is released when the page is hidden, or the scan is left", async () => {
  const { page } = await open();
  await button(page, "Scan my cube").click();
  const leavings = [
    () =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
      }),
    async () => {
      await page.getByRole("link", { name: "Gap" }).click();
      await untilReleased(page);
      await page.goBack();
    },
    () => button(page, "Enter my cube").click(),
  ];
  for (const [index, leave] of leavings.entries()) {
    if (index > 0) await button(page, "Start the camera").click();
    await page.locator("video").waitFor();
    await leave();
    await untilReleased(page);
  }
});

test("each reason for having no camera is said, beside the other ways in", async () => {
  const { page } = await open();
  const reasons = {
    NotAllowedError: "was not allowed",
    NotFoundError: "No camera was found",
    NotReadableError: "in use by another program",
  };
  for (const [refusal, words] of Object.entries(reasons)) {
    await page.evaluate((name) => Object.assign(window, { refusal: name }).refusal, refusal);
    await page.getByRole("button", { name: /^(Scan my cube|Start the camera)$/ }).click();
    await page.getByRole("alert").getByText(words).waitFor();
    for (const name of ["Use photos", "Enter my cube"]) await button(page, name).waitFor();
  }
  await page.evaluate(() => {
    Object.defineProperty(navigator, "mediaDevices", { value: undefined });
    Object.defineProperty(window, "isSecureContext", { value: false });
  });
  await button(page, "Start the camera").click();
  await page.getByRole("alert").getByText("only to pages on https").waitFor();

  const address = `${site.url}embed.html#v=1&cube=R&editable=&lang=zh&step=0`;
  await page.goto(
    site.publish(
      `<iframe allow="camera 'none'" width="800" height="800" src="${address}"></iframe>`,
    ),
  );
  await button(page.frameLocator("iframe"), "扫描我的魔方").click();
  await page.frameLocator("iframe").getByText("这个嵌入框不能使用摄像头").waitFor();
});
