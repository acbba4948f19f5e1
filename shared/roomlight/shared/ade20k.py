"""The ADE20K-150 classes that roomlight names. Ids count from zero, as in transformers' models."""

from enum import IntEnum

CLASS_COUNT = 150
UNLABELLED = 255


class Label(IntEnum):
    WALL = 0
    SKY = 2
    FLOOR = 3
    CEILING = 5
    BED = 7
    WINDOW = 8
    CABINET = 10
    DOOR = 14
    TABLE = 15
    PLANT = 17
    CURTAIN = 18
    CHAIR = 19
    PAINTING = 22
    SOFA = 23
    SHELF = 24
    MIRROR = 27
    RUG = 28
    LAMP = 36
    CUSHION = 39
    BOX = 41
    BOOK = 67
    LIGHT = 82
    CHANDELIER = 85
    TELEVISION = 89
    SCONCE = 134
