type Place = [latitude: number, longitude: number];

const EARTH_RADIUS_KM = 6371;

const PLACES = new Map(Object.entries<Place>({
  // Fly's regions, where arenas run.
  "ams": [52, 5],
  "arn": [60, 18],
  "bom": [19, 73],
  "cdg": [49, 3],
  "dfw": [33, -97],
  "ewr": [41, -74],
  "fra": [50, 9],
  "gru": [-23, -46],
  "iad": [39, -77],
  "jnb": [-26, 28],
  "lax": [34, -118],
  "lhr": [51, 0],
  "nrt": [36, 140],
  "ord": [42, -88],
  "sin": [1, 104],
  "sjc": [37, -122],
  "syd": [-34, 151],
  "yyz": [44, -80],
  // Supabase's, where the API does.
  "ap-northeast-1": [36, 140],
  "ap-northeast-2": [38, 127],
  "ap-south-1": [19, 73],
  "ap-southeast-1": [1, 104],
  "ap-southeast-2": [-34, 151],
  "ca-central-1": [46, -74],
  "eu-central-1": [50, 9],
  "eu-central-2": [47, 9],
  "eu-west-1": [53, -6],
  "eu-west-2": [51, 0],
  "eu-west-3": [49, 3],
  "sa-east-1": [-23, -46],
  "us-east-1": [39, -77],
  "us-east-2": [40, -83],
  "us-west-1": [37, -122],
  "us-west-2": [46, -120],
}));

/**
 * Supabase promises no header with the caller's country, so a player is taken to be where the
 * function runs. It has no region in Africa or the Middle East.
 * Whole kilometres to every known region. One that is not on the map is near only to itself.
 */
export function distancesFrom(region: string | undefined): Record<string, number> {
  if (!region) return {};
  const here = PLACES.get(region);
  if (!here) return { [region]: 0 };
  return Object.fromEntries([...PLACES].map(([name, there]) => [name, distanceKm(here, there)]));
}

function distanceKm(from: Place, to: Place): number {
  const [lat1, lon1, lat2, lon2] = [...from, ...to].map((degrees) => degrees * Math.PI / 180);
  const haversine = Math.sin((lat2 - lat1) / 2) ** 2 +
    Math.cos(lat1) * Math.cos(lat2) * Math.sin((lon2 - lon1) / 2) ** 2;
  return Math.round(2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(haversine)));
}
