"""Writes small COLLADA characters for tests."""


def source(name, values, *params, kind="float"):
    stride = 16 if params == ("TRANSFORM",) else len(params)
    array = "Name_array" if kind == "name" else "float_array"
    kind = "float4x4" if stride == 16 else kind
    return f"""<source id="{name}">
<{array} id="{name}-array" count="{len(values)}">{" ".join(map(str, values))}</{array}>
<technique_common><accessor source="#{name}-array" count="{len(values) // stride}" \
stride="{stride}">{"".join(f'<param name="{param}" type="{kind}"/>' for param in params)}
</accessor></technique_common></source>"""


def lift(y):
    return [1, 0, 0, 0, 0, 1, 0, y, 0, 0, 1, 0, 0, 0, 0, 1]


BONES = f"""<node id="Hips" sid="Hips" type="JOINT"><node id="Head" sid="Head" type="JOINT">
<matrix sid="transform">{" ".join(map(str, lift(2)))}</matrix></node></node>"""

SKIN = f"""<library_controllers><controller id="skin"><skin source="#square">
<bind_shape_matrix>{" ".join(map(str, lift(0)))}</bind_shape_matrix>
{source("bones", ["Hips", "Head"], "JOINT", kind="name")}
{source("binds", lift(0) + lift(-1), "TRANSFORM")}{source("weights", [1], "WEIGHT")}
<joints><input semantic="JOINT" source="#bones"/>
<input semantic="INV_BIND_MATRIX" source="#binds"/></joints>
<vertex_weights count="4"><input semantic="JOINT" source="#bones" offset="0"/>
<input semantic="WEIGHT" source="#weights" offset="1"/>
<vcount>1 1 1 1</vcount><v>0 0 0 0 1 0 1 0</v></vertex_weights>
</skin></controller></library_controllers>"""

CLIP = f"""<library_animations><animation id="nod" name="Walk">
{source("times", [0, 1.5], "TIME")}{source("poses", lift(2) + lift(3), "TRANSFORM")}
<sampler id="keys"><input semantic="INPUT" source="#times"/>
<input semantic="OUTPUT" source="#poses"/></sampler>
<channel source="#keys" target="Head/transform"/></animation></library_animations>"""


def document(libraries, nodes, metres=1, up="Y_UP"):
    return f"""<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="{metres}"/><up_axis>{up}</up_axis></asset>{libraries}
<library_visual_scenes><visual_scene id="scene">{nodes}</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene></COLLADA>"""


def square(colour=(1, 1, 1), texture=None, rigged=False, **asset):
    """1 unit high in the XY plane. If it is rigged, a bone lifts its top by another."""
    diffuse = ('<texture texture="image" texcoord="UV"/>' if texture
               else "<color>{} {} {} 1</color>".format(*colour))
    libraries = f"""
<library_images><image id="image"><init_from>{texture}</init_from></image></library_images>
<library_effects><effect id="effect"><profile_COMMON><technique sid="common">
<lambert><diffuse>{diffuse}</diffuse></lambert></technique></profile_COMMON></effect>
</library_effects><library_materials><material id="paint"><instance_effect url="#effect"/>
</material></library_materials><library_geometries><geometry id="square"><mesh>
{source("places", [-0.5, 0, 0, 0.5, 0, 0, 0.5, 1, 0, -0.5, 1, 0], "X", "Y", "Z")}
{source("uvs", [0, 0, 1, 0, 1, 1, 0, 1], "S", "T")}
<vertices id="corners"><input semantic="POSITION" source="#places"/></vertices>
<polylist material="paint" count="1"><input semantic="VERTEX" source="#corners" offset="0"/>
<input semantic="TEXCOORD" source="#uvs" offset="0" set="0"/><vcount>4</vcount><p>0 1 2 3</p>
</polylist></mesh></geometry></library_geometries>"""
    kind, url = ("controller", "skin") if rigged else ("geometry", "square")
    body = f"""<node id="Body"><instance_{kind} url="#{url}"><bind_material><technique_common>
<instance_material symbol="paint" target="#paint"/></technique_common></bind_material>
</instance_{kind}></node>"""
    return document(libraries + (SKIN + CLIP) * rigged, BONES * rigged + body, **asset)
