"""The switches and the constants that tune what the scene shows. Lengths are in metres."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SceneConfig:
    """The scene's hand-written corrections."""

    vanishing_points: bool = True  # a camera that is found from pixels is sharpened by the photo's lines
    tone_curve: bool = True  # each camera's is recovered and undone
    covered_lens: bool = True  # black frames are forgotten, and those from behind a finger
    other_rooms: bool = True  # so are frames of a room that the user has left
    changed_light: bool = True  # and those from before the light changed
    bad_poses: bool = True  # and in a shared room, those that the other devices contradict
    passers_by: bool = True  # a surface goes if more views see through it than see it
    clearance: bool = True  # a probe on a surface is lifted off it
    undersides: bool = True  # the back of a surface is darker than its front
    small_holes: bool = True  # the gaps that reprojection leaves take the colours round them
    hidden_lamps: bool = True  # guidance allows for a lamp where none is expected


DEFAULT = SceneConfig()

# Layers
OVERSAMPLING = 1.3  # a layer's pixels for each of a full-size panorama's, at the image's centre

# Matching two views' values. Errors are standard deviations, in stops unless they say otherwise.
LINKS = 4  # how many earlier views each is compared with
ENOUGH_SHARED = 0.25  # of a view, for a good comparison
DARKEST = 0.002  # linear; about 7/255 in sRGB, below which noise and rounding take over
LEVEL_ERROR = 0.05  # of a band of matched values that has many pixels
FEW_SAMPLES = 30  # with so many pixels, its variance is twice as much
RANK_ERROR = 3  # by how many ranks two views may differ over one value
DARK_ERROR = 0.0008  # noise, in linear values
BRIGHT_ERROR = 0.015  # near white, this over the distance from white
PAIR_ERROR = 0.03  # of a pair's ratio, however well its bands agree: vignetting and local tone mapping
DOUBTFUL_ERROR = 0.3  # the same, where parallax or a change may have put other things in one view
STATED_ERROR = 0.02  # the least, of a stated change of exposure
PRIOR_WEIGHT = 0.3  # of the stated exposure and an unchanged white balance, where a clean overlap weighs 1,000

# The tone curve, in the terms of response.py
TYPICAL_SHAPE, SHAPE_SPREAD = (0.05, 0.65, 0.08), (0.3, 0.4, 0.08)
TYPICAL_POWER, POWER_SPREAD = 1.1, 0.15  # the spread is of 1 / power
VIVIDNESS = 1.1  # how much a typical phone deepens colours
CURVE_POWER = 0.9  # what is typical of a curve alone; more than that comes from local tone mapping
LOCAL_SHARE = 0.5  # of the detail, that local tone mapping leaves as it was. Some phones compress across edges too.
SURROUNDINGS = 0.07  # the blur that it works on, as a share of the image
LEAST_SHOULDER = 0.1  # stops that a phone's curve takes off a value of 0.9
TELLING_STOPS = 0.15  # views whose exposures are closer say nothing of the curve
CURVE_EVIDENCE = (0.0, 1.5)  # log odds for a phone's curve, between which it comes into use

# Merging. A well exposed pixel has no cost; a view replaces a newer one where it costs 1 less.
POSE_ERROR = 3.0  # degrees round a pixel that are judged with it
WELL_EXPOSED = (0.03, 0.5)  # linear values
NOISE_COST, NOISIEST = 1.5, 8.0  # for each stop below that range, up to so many
SHOULDER_COST = 2.0  # at white
CLIPPING_COST, DARKNESS_MERIT = 7.0, 0.6  # less this for each stop that the view is darker than most
GOOD_ENOUGH = 0.2  # a cost for which no older view is looked at
DIMMER = 2.0  # stops; a view that saw so much less light than a newer one that clipped is out of date
FEATHER = 0.15  # the share of an image's size over which its border fades
UNDERSIDE = 0.3  # the back of a surface, such as the underside of a seat, is this much as bright as its front
MEASURING = (2.5, 1.0)  # stops; a view that looks and is exposed so much darker than the brightest only measures lights

# Surfaces
CLEARANCE = 0.05  # how far a probe is kept from a surface
GRAZING = 0.08  # the cosine below which a surface is taken for the gap between two objects
KINK = 0.06  # likewise, the relative bend of the inverse depth
COARSER = 1.5  # a view from over this many times as far does not replace a surface
TAP_SHARE = 0.95  # a tapped probe lies this share of the way from the camera to the surface

# Whether two views bear each other out
LEAST_OVERLAP = 0.15  # the share of a view that another must show to judge it
SAME_PLACE = 0.15  # farther apart and without depth, parallax makes true frames differ
FLOATING = 0.4  # the share of the shared points that may lie in what the other camera measured as empty space
ALIKE, UNLIKE = 0.7, 0.4  # correlations of log luminance
FAR = 0.3  # its mean difference in stops, after one gain
COMPARABLE = 3.8  # stops; views that are exposed farther apart have too little in common to judge
CONTRAST = 1.3  # the most that a tone curve changes it by
EDGE = 0.15  # stops between a cell and its surroundings that make an edge
EQUAL = 0.1  # the same, with no gain
SAME_EDGES, OTHER_EDGES = 0.45, 0.25  # correlations of edges
FEW_CELLS = 12  # of sure ones, below which no change of light is seen
RELIT = 0.2  # the smooth difference in stops that, with the same edges, means other light

# Forgetting
BLACK = 10  # the most that a black frame holds, in sRGB codes
FEATURE = 0.3  # stops of curvature; where nine tenths of a view have less, the lens may be covered
DIM, RED = 0.25, 2.5  # it is, at under this share of the usual brightness, or over this many times the usual red
DELIBERATE = 1.5  # stops; a stated exposure so far below the usual explains a dim frame
STANDS_OUT = 4.0  # a highlight is this many times a view's mean
REACH = 2.9  # views from farther are of another room, unless they look alike; with depth, twice as far
REACH_PAST_A_WALL = 1.5  # the same, where depth shows something between the cameras
ONE_SPOT = 0.5  # cameras this close are in the same room
SUBJECT = 1.5  # how far ahead a user looks who steps round something
ALIKE_WEIGHT = 0.15  # of an unchanged overlap against a changed one: a change of light leaves many even
NOTICED_WITHIN = 3  # frames; a change is dated no earlier, since to keep stale frames is worse than to lose fresh ones
DIMMED = 0.8  # stops between the stated and the seen change of brightness that mean other light
INSISTENT = 3  # frames from one device of a shared room that it takes to overturn the others

# Guidance
WORTH = 0.015  # the share of the shading that a frame must settle to be asked for
HIDDEN_LAMPS = 0.7  # what is unseen may hold this share of the room's mean light, beyond what is expected there
CLIPPED_DOUBT = 4.0  # a clipped light may be wrong by so many times its lower bound, whatever is expected
STEP, STEP_IF_STATED = 3.5, 5.5  # stops darker than the darkest frame that clipped
DARKEST_EV = -8.0  # the most compensation that is asked for
TRIES = 3  # darker frames of one light
HEADROOM = 3.3  # stops from the geometric mean of an automatically exposed frame to its white
LEAST_SHARED = 0.1  # the share of a frame that should be known already
AIM_ERROR, AIMED = 0.06, 12.0  # how far users miss: as a share of the image, and at most, in degrees
