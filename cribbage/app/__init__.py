"""The server: Voilà's renderer and front end, with routes and a template of our own.

- A `Site` names a folder of notebooks and who is let in: the app, a class or a host's guests. There
  is no file tree, contents API or download, and the policy allows no outside request.
- The page loads Voilà's script while the kernel starts. The landing page, and the essays once they
  have been run, are plain HTML from `layout`, which the static site shares.
- A kernel ends when its tab says goodbye, when its socket closes with "going away" (phones), when
  the page is abandoned while loading, or after two minutes without a connection.
"""
