"""Random furnished rooms, as meshes, materials and lights. Nothing here needs the renderer."""
