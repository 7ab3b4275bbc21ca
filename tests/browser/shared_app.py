"""The app as the tests share it: a cookie names the data folder for each page's kernel."""

import argparse
from pathlib import Path
from urllib.parse import unquote

from cribbage.app.server import serve
from cribbage.app.site import Site
from cribbage.support.imports import skip_slow_imports


async def use_data_folder(visit):
    if folder := visit.handler.get_cookie("data-folder"):
        visit.environment["CRIBBAGE_HOME"] = unquote(folder)


if __name__ == "__main__":
    skip_slow_imports()
    parser = argparse.ArgumentParser()
    parser.add_argument("notebooks", type=Path)
    parser.add_argument("--port", type=int)
    args = parser.parse_args()
    site = Site(args.notebooks, admit=use_data_folder)
    serve(site, lambda port: print(f"http://127.0.0.1:{port}/", flush=True), port=args.port)
