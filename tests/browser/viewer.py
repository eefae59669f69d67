"""Tells what Chromium shows of a picture: the pixels of an <img>, and of each further frame."""

import base64

from PIL import Image

# Only a secure origin has ImageDecoder. Playwright answers for it, so nothing is asked of a server.
_ORIGIN = "http://localhost/"
_SHOW = """async ([text, type]) => {
    const bytes = Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0));
    const pixelsOf = (source, width, height) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(source, 0, 0);
        const {data} = context.getImageData(0, 0, width, height);
        return [width, height, btoa(Array.from(data, (n) => String.fromCharCode(n)).join(""))];
    };
    const image = new Image();
    const isLoaded = await new Promise((resolve) => {
        image.onload = () => resolve(true);
        image.onerror = () => resolve(false);
        image.src = URL.createObjectURL(new Blob([bytes], {type}));
    });
    if (!isLoaded || !image.naturalWidth) return [];
    const frames = [pixelsOf(image, image.naturalWidth, image.naturalHeight)];
    const decoder = new ImageDecoder({data: bytes, type});
    try {
        await decoder.tracks.ready;
        await decoder.completed;
        const {frameCount} = decoder.tracks.selectedTrack;
        for (let frameIndex = 1; frameIndex < frameCount; frameIndex++) {
            const frame = (await decoder.decode({frameIndex})).image;
            frames.push(pixelsOf(frame, frame.displayWidth, frame.displayHeight));
            frame.close();
        }
    } catch {
        // The frames so far are all that it shows.
    }
    decoder.close();
    return frames;
}"""


class Viewer:
    def __init__(self, browser) -> None:
        self._page = browser.new_page()
        self._page.route(_ORIGIN, lambda route: route.fulfill(content_type="text/html", body=""))
        self._page.goto(_ORIGIN)

    def frames(self, data: bytes, suffix: str) -> list[Image.Image]:
        type_ = "image/" + suffix.lstrip(".").replace("jpg", "jpeg")
        shown = self._page.evaluate(_SHOW, [base64.b64encode(data).decode(), type_])
        return [Image.frombytes("RGBA", (w, h), base64.b64decode(text)) for w, h, text in shown]
