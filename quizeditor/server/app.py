"""The routes, and the guards that stand before all of them."""

import asyncio
import functools
import io
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from quizeditor import __version__
from quizeditor.games.activity import Refused
from quizeditor.games.catalogue import DEFAULT_GAME
from quizeditor.i18n import LANGUAGES, primary_language
from quizeditor.server import limits
from quizeditor.server.addresses import Site
from quizeditor.server.hall import Hall
from quizeditor.server.results import results_csv
from quizeditor.server.shelf import MEDIA_TYPES
from quizeditor.server.sockets import Connection
from quizeditor.server.table import Table, is_same_secret

STATIC = Path(__file__).parent / "static"

_PAGES = {"/": "index.html", "/leader": "leader.html", "/player": "player.html"}
# Not from `mimetypes`: on Windows that asks the registry, where scripts are often "text/plain".
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    **MEDIA_TYPES,
}
_STATUSES = {
    "key-needed": 401,
    **dict.fromkeys(("wrong-key", "wrong-origin", "wrong-host"), 403),
    **dict.fromkeys(("no-such-table", "no-such-picture", "no-such-sound", "no-such-formula"), 404),
    "upload-stalled": 408,
    "upload-running": 409,
    **dict.fromkeys(("too-large", "too-many-files", "question-too-long", "check-too-heavy"), 413),
    **dict.fromkeys(("quiz-faulty", "check-failed"), 422),
    "too-fast": 429,
    **dict.fromkeys(("too-many-tables", "too-many-connections"), 503),
    "disk-full": 507,
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "QuizEditor",
}
_CACHED_WITH_ITS_QUESTION = "private, max-age=600"
_SWEEP_SECONDS = 1
_FORMATS = (1, 2)  # the versions of a package that the games can play


def make_app(hall: Hall, site: Site) -> web.Application:
    routes = _Routes(hall, site)
    app = web.Application(middlewares=[routes.guard], client_max_size=limits.MESSAGE_BYTES)
    table = "/api/tables/{table}"
    app.add_routes(
        [
            *(web.get(path, routes.page) for path in _PAGES),
            web.get("/static/{name:.+}", routes.static),
            web.get("/api/server", routes.about),
            web.post("/api/tables", routes.open_table),
            web.get(table, routes.describe_table),
            web.delete(table, routes.close_table),
            web.put(f"{table}/quiz", routes.upload),
            web.get(f"{table}/results.csv", routes.results),
            web.get(f"{table}/qr.svg", routes.qr_code),
            web.get(f"{table}/pictures/{{token}}", routes.picture),
            web.get(f"{table}/sounds/{{token}}", routes.sound),
            web.get(f"{table}/formulas/{{token}}", routes.formula),
            web.get(f"{table}/socket", routes.socket),
        ]
    )
    app.on_response_prepare.append(routes.add_headers)
    app.cleanup_ctx.append(routes.sweeping)
    app.on_shutdown.append(lambda _app: hall.shut_down())
    return app


class _Routes:
    def __init__(self, hall: Hall, site: Site) -> None:
        self._hall, self._site = hall, site
        # Listed once, so that no request's path ever reaches the file system.
        files = (path for path in STATIC.rglob("*") if path.suffix in _TYPES)
        self._static = {path.relative_to(STATIC).as_posix(): path for path in files}

    @web.middleware
    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._site.check(request)
            return await handler(request)
        except Refused as refusal:
            return self._refusal({"error": refusal.code})

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        socket = ""
        with suppress(Refused):
            # Older Safari does not count a WebSocket as 'self'.
            socket = f" {self._site.socket_origin(request)}"
        response.headers.update(_HEADERS)
        response.headers["Content-Security-Policy"] = _POLICY.format(socket=socket)
        response.headers.setdefault("Cache-Control", "no-store")

    async def sweeping(self, _app: web.Application) -> AsyncIterator[None]:
        async def sweep() -> None:
            while True:
                await asyncio.sleep(_SWEEP_SECONDS)
                await self._hall.sweep()

        task = asyncio.create_task(sweep())
        yield
        task.cancel()
        await asyncio.wait([task])

    async def page(self, request: web.Request) -> web.StreamResponse:
        return _file(STATIC / _PAGES[request.path], "no-cache")

    async def static(self, request: web.Request) -> web.StreamResponse:
        if path := self._static.get(request.match_info["name"]):
            return _file(path, "no-cache")
        raise web.HTTPNotFound

    async def about(self, _request: web.Request) -> web.Response:
        program = {"program": "quizeditor", "version": __version__, "games": list(self._hall.games)}
        uploads = {"max_upload_mb": self._hall.limits.upload_mb, "formats": _FORMATS}
        return web.json_response(program | uploads)

    async def open_table(self, request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(self._hall.limits.stall_seconds):
                wish = json.loads((await request.read()).strip() or b"{}")
        except (ValueError, RecursionError, TimeoutError, ConnectionError) as error:
            raise Refused("bad-request") from error
        game = wish.get("game", DEFAULT_GAME) if isinstance(wish, dict) else None
        if not isinstance(game, str) or not isinstance(wish.get("address", ""), str):
            raise Refused("bad-request")
        table = self._hall.open(game, self._site.client(request))
        if self._site.is_from_this_computer(request):
            table.join_address = wish.get("address", "")
        url = f"{self._site.base(request)}/leader#table={table.name}&key={table.key}"
        answer = {"table": table.name, "key": table.key, "leader_url": url}
        return web.json_response(answer, status=201)

    async def describe_table(self, request: web.Request) -> web.Response:
        table = self._led_table(request)
        return web.json_response(
            {
                "table": table.name,
                "game": table.game_name,
                "players": len(table.activity.players()),
                "remote_players": len(table.tokens),
                "join_url": self._site.invitation(request, table)["join_url"],
            }
        )

    async def close_table(self, request: web.Request) -> web.Response:
        await self._hall.close(self._led_table(request), "closed")
        return web.Response(status=204)

    async def upload(self, request: web.Request) -> web.Response:
        answer = await self._hall.upload(self._led_table(request), request, _language(request))
        return self._refusal(answer) if "error" in answer else web.json_response(answer)

    async def results(self, request: web.Request) -> web.Response:
        table = self._led_table(request)
        records = list(table.room.records)
        body = await asyncio.to_thread(results_csv, records, _language(request))
        headers = {"Content-Disposition": f'attachment; filename="{table.name}.csv"'}
        return web.Response(body=body, content_type="text/csv", charset="utf-8", headers=headers)

    async def qr_code(self, request: web.Request) -> web.Response:
        url = self._site.invitation(request, self._table(request))["join_url"]
        if request.query.get("lang") in LANGUAGES:
            url += f"&lang={request.query['lang']}"
        return web.Response(body=await asyncio.to_thread(qr_svg, url), content_type="image/svg+xml")

    async def picture(self, request: web.Request) -> web.StreamResponse:
        return self._medium(request, "pictures", "no-such-picture")

    async def sound(self, request: web.Request) -> web.StreamResponse:
        return self._medium(request, "sounds", "no-such-sound")

    async def formula(self, request: web.Request) -> web.Response:
        tex = self._table(request).attachments.source("formulas", request.match_info["token"])
        if tex is None or (drawing := await self._hall.formulas.drawing(tex)) is None:
            raise Refused("no-such-formula")
        headers = {"Cache-Control": _CACHED_WITH_ITS_QUESTION}
        return web.Response(body=drawing, content_type="application/json", headers=headers)

    async def socket(self, request: web.Request) -> web.StreamResponse:
        return await Connection(self._hall, self._site, request).run()

    def _table(self, request: web.Request) -> Table:
        return self._hall.find(request.match_info["table"])

    def _medium(self, request: web.Request, route: str, refusal: str) -> web.StreamResponse:
        table = self._table(request)
        src = table.attachments.source(route, request.match_info["token"])
        if src and table.quiz and (path := table.quiz.file_of(src)):
            return _file(path, _CACHED_WITH_ITS_QUESTION)
        raise Refused(refusal)

    def _led_table(self, request: web.Request) -> Table:
        table = self._table(request)
        scheme, _space, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not key:
            raise Refused("key-needed")
        if not is_same_secret(key.strip(), table.key):
            raise Refused("wrong-key")
        return table

    def _refusal(self, answer: dict[str, object]) -> web.Response:
        code = str(answer["error"])
        if code == "too-large":
            answer["max_upload_mb"] = self._hall.limits.upload_mb
        headers = {"WWW-Authenticate": "Bearer"} if code == "key-needed" else None
        return web.json_response(answer, status=_STATUSES.get(code, 400), headers=headers)


@functools.lru_cache(maxsize=256)
def qr_svg(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, "svg", scale=8, light="#fff", omitsize=True)
    return picture.getvalue()


def _file(path: Path, caching: str) -> web.FileResponse:
    kind = _TYPES.get(path.suffix, "application/octet-stream")
    return web.FileResponse(path, headers={"Content-Type": kind, "Cache-Control": caching})


def _language(request: web.Request) -> str:
    wishes = [request.query.get("lang", ""), *request.headers.get("Accept-Language", "").split(",")]
    codes = (primary_language(wish.partition(";")[0].strip()) for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")
