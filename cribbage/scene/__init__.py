"""A game as one viewer sees and hears it: at the table, in a lesson, in a drill or in review.

A `Viewer` says who is looking. `scene_of` lays a `Position` out for them as a `Scene`, which the
one drawing in `table/scene.js` shows. A `Narrator` tells them what each action did. Games are
saved as actions and worded only when shown, so each of two people at one game can read "you".
"""

from cribbage.scene.felt import Board, Pile, Row, Scene, Stock, game_scene, scene_of
from cribbage.scene.narrator import Narrator
from cribbage.scene.viewer import Viewer

__all__ = ["Board", "Narrator", "Pile", "Row", "Scene", "Stock", "Viewer", "game_scene", "scene_of"]
