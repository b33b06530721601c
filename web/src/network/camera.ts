/** Degrees. At azimuth 0 the viewer stands behind the head, at 90 on its left, and at elevation 90 above it. */
export interface Angles {
  azimuth: number;
  elevation: number;
}

/** MNI millimetres to millimetres rightwards, upwards and towards the viewer. */
export type Camera = (x: number, y: number, z: number) => [number, number, number];

const BRAIN_CENTRE = { y: -17, z: 10 };

export function cameraAt({ azimuth, elevation }: Angles): Camera {
  const [turn, tilt] = [azimuth, elevation].map((degrees) => (degrees * Math.PI) / 180);
  const [cosTurn, sinTurn, cosTilt, sinTilt] = [
    Math.cos(turn),
    Math.sin(turn),
    Math.cos(tilt),
    Math.sin(tilt),
  ];
  return (x, mniY, mniZ) => {
    const y = mniY - BRAIN_CENTRE.y;
    const z = mniZ - BRAIN_CENTRE.z;
    const away = x * sinTurn + y * cosTurn;
    return [x * cosTurn - y * sinTurn, z * cosTilt + away * sinTilt, z * sinTilt - away * cosTilt];
  };
}
