// No word is longer than 7 letters, so that two words and two digits fit in 16 characters.
const ADJECTIVES = `
  Agile Amber Bold Bouncy Brave Breezy Bright Brisk Calm Cheery Clever Cosmic Cozy Dapper Daring
  Dizzy Dreamy Eager Fancy Fizzy Fluffy Frosty Gentle Giddy Golden Happy Jazzy Jolly Keen Lively
  Lucky Lunar Mellow Merry Mighty Minty Misty Neon Nimble Noble Peppy Plucky Polar Proud Quick
  Quiet Rapid Royal Shiny Silver Sleek Snappy Snowy Solar Speedy Starry Stormy Sunny Swift Turbo
  Velvet Witty Zesty Zippy
`.trim().split(/\s+/);

const ANIMALS = `
  Adder Alpaca Axolotl Badger Bison Boa Cobra Condor Crane Cricket Dingo Dolphin Eel Egret Falcon
  Ferret Finch Fox Gazelle Gecko Hare Heron Ibex Ibis Iguana Impala Jaguar Koala Koi Krait Lemur
  Llama Lynx Magpie Mamba Manta Marmot Meerkat Moose Narwhal Newt Ocelot Octopus Orca Osprey Otter
  Owl Panda Pelican Penguin Puffin Puma Python Quokka Raven Robin Seal Sparrow Tapir Tiger Toucan
  Viper Walrus Wombat
`.trim().split(/\s+/);

/** The range leaves out 14, 18, 69 and 88, which some would read a meaning into. */
const NUMBER_MIN = 20;
const NUMBER_CHOICES = 48;

/** A name such as `PluckyOtter42`. `random` gives numbers from 0 up to, but not including, 1. */
export function generateName(random: () => number): string {
  const below = (count: number) => Math.floor(random() * count);
  const words = ADJECTIVES[below(ADJECTIVES.length)] + ANIMALS[below(ANIMALS.length)];
  return `${words}${NUMBER_MIN + below(NUMBER_CHOICES)}`;
}

/** What a new player starts with: a generated name and base colours. */
export function drawNewcomer(): { nickname: string; skin: number } {
  const [skin] = crypto.getRandomValues(new Uint8Array(1));
  return { nickname: generateName(Math.random), skin };
}
