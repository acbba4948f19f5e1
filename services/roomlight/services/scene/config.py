"""The constants that tune what the scene shows. Lengths are in metres."""

# Layers
OVERSAMPLING = 1.3  # a layer's pixels for each of a full-size panorama's, at the image's centre

# Exposure
DARKEST = 0.003  # linear; about 10/255 in sRGB, below which noise and rounding take over
STATED_WEIGHT = 1.0  # of a stated exposure, where a clean overlap weighs 1,000: phones change ISO without saying

# Stitching
FEATHER = 0.08  # the share of an image's size over which its border fades
UNDERSIDE = 0.3  # the back of a surface, such as the underside of a seat, is this much as bright as its front
HOLE = 7  # the widest gap that reprojection closes, in pixels of a full-size map: about 5°

# Surfaces
CLEARANCE = 0.05  # how far a probe is kept from a surface
GRAZING = 0.08  # the cosine below which a surface is taken for the gap between two objects
KINK = 0.06  # likewise, the relative bend of the inverse depth
TAP_SHARE = 0.95  # a tapped probe lies this share of the way from the camera to the surface

# Whether two views bear each other out
LEAST_OVERLAP = 0.15  # the share of a view that another must show to judge it
SAME_PLACE = 0.15  # farther apart and without depth, parallax makes true frames differ
FLOATING = 0.4  # the share of the shared points that may lie in what the other camera measured as empty space
ALIKE, UNLIKE = 0.7, 0.4  # correlations of log luminance
CLOSE, FAR = 0.1, 0.3  # its mean difference in stops, after one gain
