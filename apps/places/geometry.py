"""Distances on the globe. No Django here."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

EARTH_RADIUS = 6_371_000.0
METRES_PER_DEGREE = math.radians(EARTH_RADIUS)


def distances(
    latitude: float, longitude: float, latitudes: ArrayLike, longitudes: ArrayLike
) -> NDArray[np.float64]:
    """Great-circle metres from one point to each of many, by the haversine formula."""
    here, there = np.radians(latitude), np.radians(latitudes)
    eastward = np.radians(np.subtract(longitudes, longitude))
    haversine = (
        np.sin((there - here) / 2) ** 2 + np.cos(here) * np.cos(there) * np.sin(eastward / 2) ** 2
    )
    return np.asarray(2 * EARTH_RADIUS * np.arcsin(np.sqrt(np.minimum(haversine, 1))))


def window(latitude: float, metres: float) -> tuple[float, float]:
    """The degrees of latitude and of longitude, each way, that hold every point within reach."""
    north = metres / METRES_PER_DEGREE
    narrowest = math.cos(math.radians(min(abs(latitude) + north, 90)))
    return north, min(north / narrowest, 180)
