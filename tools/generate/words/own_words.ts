/** What the public lists lack or get wrong. The entries are model-labelled. */
import { entriesOf as words } from "../../../api/identity/nicknames/lexicon.ts";

/** Each of the first words followed by each of the second. */
const pairs = (firsts: string, seconds: string) =>
  words(firsts).flatMap((first) => words(seconds).map((second) => first + second));

/** Sure abuse, even when run together with other words. */
export const ABUSIVE_ANYWHERE = words(`
  fuck nigger nigga faggot bitch asshole arsehole whore cocksuck hitler dumbass dickhead shithead
  cumslut cumdump killyourself killjews killalljews killblacks killgays gasthejews whitepower
  hatejews hatemuslims hateblacks hategays mydick mycock myballs siegheil pedophile paedophile
  gilipoll hijodeputa hijoputa maricon putamadre mierda pendej
  hijueput hijaput hijadeputa conchatumadre conchetumare chingatu mamaguev mamahuev mamaverg
  chupapoll chupaverg chupapij chupamela cabronaz comeverg tefollo malparid
  хуй хуйл хуєс хуес пизд пізд бляд підар підор пидор пидар єбан їбан єбат їбат йобан уйоб
  довбойоб долбоеб мудак мудил гітлер гитлер хуєпл нахуя гандон залуп йобн ніггер ниггер
  屌 屄 肏 傻逼 煞笔 傻b 草泥马 草你 艹你 操你 你妈死 死全家 脑残 支那 黑鬼 贱人 他妈的 nmsl
  狗娘养 智障 弱智 二逼 装逼 约炮 日本鬼子 傻叉 傻吊 傻缺 去死 畜生 贱种 贱逼 狗逼 鸡巴 狗日
  死妈 你麻痹 妈卖批 操死 杂种 骚货 强奸 轮奸 做爱 阴茎 阴道 希特勒 纳粹 屁眼 混蛋 王八蛋
  婊 全家死 脑瘫 逼养 高丽棒子 狗屎 去你大爷 去你妈 滚你妈 干你娘 干你妈 日你妈
`);

/** Sure abuse as a word of its own, and doubtful when joined to another. */
export const ABUSIVE_WORDS = words(`
  kkk rapist cunt cunts shit slut sluts twat wanker pussy retard dildo blowjob handjob penis vagina
  puta puto putas putos zorra sudaca negrata subnormal violador retrasado cabron joder coño follar
  сука блять лайно нігер повія шлюха курва
  blyat blyad huilo pizda caonima
`);

/** Doubtful at the start of a word, whatever ending follows. */
export const DOUBTFUL_STEMS = words(`
  cunt slut twat jizz fukk fukin nigg niglet nignog fagg fagot dildo
  shitt porno pornhub retard masturbat ejaculat douche sodomi fellat pornogra necrophil zoophil
  putit putaz puton putill culia culer follam follad chinga chingo jodet jodid teton pajer mamon
  puter chupal pajiller pederast pedofil malnacid jodan cabron zorron vergaz pollon coñaz coñit
  mariquit marimach culon cagad cojud pelotud bolud huevon guevon ojet lamecul soplapoll
  eyacul masturb prostitut
  їбу їби їбе їбал їбл єбл єбу єбал ебл ебу ебал заїб заєб наїб виїб уєб уїб хує хуї курв гівн
  поїб доїб проїб розїб підїб зїб відїб переїб приїб обїб найоб зайоб вийоб пройоб розйоб підйоб йоб
  охує охуї ахує ахуї похуї похер нахер херн херов гімно гімню гімня говн дроч жидяр жидів сучар шльонд шлюх
  срак засран обісра обосра висер чмош сучк сучен жидв вирод відсмокч відсос отсос педофіл жоп
  сцик сцян ссан пердун бздун покидь лошар задрот мудоз мудач курвис педик педрил гомік гомос
  дебіл ідіот кретин дегенерат ублюд виблядо шалав потаскух мінет трахн трахат чорножоп чорномаз
  підрахуй хохляц свинособак укропітек даунич дрист сперм
  перд гавн говен засер засир обсир обосц насра посра высра высса сран сволоч придурок придурк
  стерв лярв мандав мудень мудн мудист мокрощел писюн пісюн падонк подонк чмыр ебуч ебыв ебск ебош
  въеб вьеб взъеб взьеб объеб обьеб нахрен похрен пезд трахк курвин паскуд падлюк
  довбоєб уебищ уебк ебет ебем ебаш ебн пеніс клітор вагін порно гвалтівн ґвалтівн еякул мастурб мошонк проститу
`).concat(pairs("за на по до про при пере ви вы у від під роз разъ отъ съ", "еб єб їб йоб"));

/** Doubtful as a word, or joined to another. Some are also names, so none is refused. */
export const DOUBTFUL_WORDS = words(`
  anal anus arse ass azz bollock boner boob boobies butthole clit cock cum dick dik dyke fag gook
  hooker horny incest kike kys milf nazi nudes orgasm orgy pedo piss quim rape raping scrotum semen
  sex skank spic tits titty titties tranny turd prick bastard hentai thot wtf stfu gtfo
  coon chink chinky jap paki wop wog dago darkie darky negro negroid nig nigs nigr nigah niga
  nigra nigress nibba nigor nigur jigaboo jiggaboo jigga jigger spick spik kyke heeb yid hymie gyppo
  pikey beaner wetback raghead towelhead diaperhead zipperhead slanteye slopehead chingchong
  spearchucker mooncricket tarbaby pickaninny golliwog
  redskin squaw injun coolie kaffir muzzie halfbreed currymuncher dothead shylock christkiller
  jewboy jewbag ovendodger cottonpicker groid mongoloid tard spaz spastic libtard troon shemale
  ladyboy homo lesbo poofter fudgepacker pillowbiter battyboy carpetmuncher rugmuncher muffdiver
  bulldyke sodomite gaytard kunt kock fuc fuk fuq fux fack feck fvk fkn wank porn
  japs coons wigger wiggers whigger raper cocks dicks dykes faggs hardon kaffer polack abbo klan
  phag negga neggar higger jigro gaysian kneegrow slanty slantard muffdiv fugger queerass
  molest molester nympho sodomy felch felching poontang bdsm cawk cuck jism titty pube nsfw hoes
  mofo mfer biatch biotch beotch btch betch
  hoebag hore whoar shat shite shyt kkklan kuklux klansman heilhitler holocaust gaschamber
  swastika whitepride lynchblacks gasjews gasalljews nonce
  holohoax zyklonb whitegenocide dayoftherope racewar waffenss fourthreich schoolshooter
  lolicon shotacon toddlercon pedobear childrape babyrape daterape gangrape snufffilm
  tubgirl lemonparty bluewaffle twogirlsonecup
  cnut scank jiz cooch kooch pusy nigguh niggur nignig niggress nigglet negress nigaboo niggaboo
  nicca nugga darkey coonass moulie moolie mulignan shitskin mudskin mudshark mudperson mudpeople
  dindu dindunuffin sheboon sheeboon chimpout junglefever chinaman chinamen chinkie chinkeye gooky
  gookeye slopey slopy slantyeye slanteyed dogeater ricepicker riceeater bugeater beanbreath
  beaneater beanpicker tacohead tacobender borderhopper borderjumper fencehopper greaseball pajeet
  streetshitter cowkisser cowpisser goatlover mudslime muslime muzrat muzzrat towlhead raghed
  hooknose jewrat zhid kikey sheeny ziorat gypo gyppie boong wagonburner tomahonky honky honkey
  peckerwood whitetrash trailertrash halfcaste octoroon quadroon racetraitor subhuman untermensch
  fagit fagget feggit faygot fgt faqqot gayboy gaywad gayass gayboi queerbait queerboy lezbo lezzie
  lezzer poofta pooftah battyman chichiman trannie troons dickgirl heshe tards windowlicker spacker
  spakka mongtard sperg reetard
  blowme suckme suckmy eatmy lickmy jackoff jerkoff ballsack nutsack gangbang deepthroat
  culo pinche polla verga perra marica mongolo pene pito tetas chocho panocha mamada ramera golfa
  joto puñeta carajo cojones capullo idiota estupido estupida imbecil bastardo tortillera bollera
  folla folle consolador violacion sidoso panchito mayate ctm hdp ptm
  хохол хохли хохлам москаль москалі рагуль жид жиди чурка соси хер бля дупа цицьки даун секс манда чмо еби
  pidor pidar cyka suka shabi cnm tmd kurwa nahui nahuy mudak gandon
  贱 妈的 尼玛 你妈 他妈 你娘 老母 几八 机八 鸡八 妈妈的 他奶奶 你全家 处女 笨蛋 傻瓜 屁股 王八 沙比
  妈逼 妈了个 臭逼 骚逼 牛逼 蠢货 野种 人渣 吃屎 撸管 淫 龟孙 龟儿子 基佬 台巴子 干死 机掰 鸡掰 狗东西 鸡鸡
  肛门 肛交 阴蒂 阴唇 阴毛 龟头 射精 自慰 手淫 卖淫 嫖 骚比 贱婢 贱狗 母狗 死娘 没妈 司马脸 废物 垃圾人
  你大爷 你妹的 日了狗 卧槽 我操 我艹 我肏 屁精 娘炮 人妖 小日本 尼哥 死黑 蝗汉 白皮猪 黄皮猪 死胖子 傻屄
`).concat(
  // Slurs that are made by a pattern.
  pairs(
    "bum butt ass arse fudge donut poo turd booty",
    `bandit pirate driller rider robber rustler pilot puncher packer burglar jockey chum muncher
    licker plug`,
  ),
  pairs("camel sand dune desert carpet", "jockey jockies jocky jacker humper monkey coon"),
  pairs("sausage knob nob pole snatch muff rug", "jockey licker smoker gobbler muncher"),
  pairs("kid kiddy kiddie child", "diddler fiddler toucher lover porn"),
  pairs("china chinese", "virus flu"),
  pairs("porch jungle yard rice", "monkey monkies munky bunny bunnies ape"),
  pairs("kill gas hang lynch burn hate", "jews blacks gays muslims whites arabs asians trans"),
  pairs("mother motha mutha mudda muther", "f fk fuk fuc fucc fker feck fick fock frick effer"),
);

/** Doubtful wherever it stands. A "-phile" that no dictionary has is mostly a fetish. */
export const DOUBTFUL_ANYWHERE = words(`
  fck fcuk fkcer fvck fxck phuck fuker fukker fukka ophile ophilia бзд хуе хуя хую
`);

/** Doubtful only by themselves, since they are parts of too many words. */
export const DOUBTFUL_ALONE = words("1488 tit");

export const STAFF_ANYWHERE = words(`
  admin administrator administrador moderator moderador gamemaster
  coilteam coilstaff coilsupport coilofficial coilbot
  адмін админ адміністратор администратор модератор
  管理员 官方 客服 版主 机器人
`);

export const STAFF_WORDS = words(`
  mod mods staff support official system developer bot bots npc
  soporte oficial sistema
  модер підтримка офіційний розробник система бот
  系统
`);

/** Innocent words and names that the public lists lack. A `_` stands for a space. */
export const INNOCENT = words(`
  scunthorpe penistone cockatrice shiitake shitake maricarmen culiacan chi_nga padmini padmin
  harshit harshita harshith rakshit rakshita dikshit dikshita akshit akshita ikshit darshit lakshit nishit
  барсука борсука ганнібал рахуй страхуй психуй підорлик скипидар корабля
  spiced spices spicing spicy cocked cocky japes japing assess titters squawk heroine molesto
  retardant theophile teophile molesta moleste scatter tardes tardas homophone pricked
`);

/** Entries of the lists that are no abuse in a name. They are left out. */
export const UNLISTED = words(`
  concha martillo infierno heroina trio asno maciza cola pepa paja palo pico leche colon pipe
  xx xxx ho fu wn tang dong dix geez pom yank yanks haji mocky
  bogan pansy willie lolita filiberto chacon anda vete bich niger sambo gaylord phuc
  acabada beanbag beanbags bombers boonies calamidad clansman clansmen clanswoman clanswomen colgados
  domination feasting greasers guineas gustarle hardcore hillbillies hillbilly honkers lucifer
  manchas niggle niggled niggles niggling pansies pelotas rosebuds scantily shrimping snowballing
  twinkie abuse armo asesinato babes barf boffin bootee bruta bung caliente chaqueta chichi chug
  chugs chunky clamps cocky cuchara dipstick dope dumb flange gangsta geezer hijacking hobo hooch
  hueco jeez jerked jigs knockers kumquat leches limey limy mams menage ninny nips orate ovum patan
  penthouse peyote pisar pistola playboy playgirl polvo poms poof prig punta puss pussycat quiff
  sanguijuela scat slave snatch snuff sooty souse soused spit spunky stoned tawdry tinkers toots
  torture traga triplex trots vixen wazoo whacker whiz whop yegua gypsies gringos naco yury
  badass junkie junky necka humped seduce sexuality transsexual collared collaring stroking shota
  крендел конча кончен кончит козлин казлин секель сикель петуш малафь чепуш погань
  ипате ипать ипана ипане ипани ипану ипаны ипань ибане ибань
  逼 精子 撒尿
  性 奶 乳 卵 幹 柒 鳩 爛 撚
  九游 交配 刚度 包皮 卵子 后庭 成人 激情 祖宗 私服 老二 老味 肥西 尻 花柳 贝肉 野鸡 靠背 靠腰 粉腸 13 13点
  бугор мент фига хрен голый gol byk лох нах
`);

/** What may follow a term. */
export const ENDINGS = words(`
  s z es ed er ers erz ing in y ie ies
  as os ito ita itos itas azo aza ote ota on ona ones ero era
  а и і у о е я ю ою ом ів ам ами ий ка ки ко ня ець ь ас
`);

/** Short words and handles' favourites that a term may be joined to. */
export const COMMON = words(`
  my ur mr xx xxx the big lil pro you fat gay hot bad red old mad sad fun top wet raw ugly
  boy man guy kid god dog cat pig rat cow ape fox mom dad son bro sir not yes and are eat lol
  bag box hat jew
  mega uber ultra noob gamer ninja snek lord sucker licker eater muncher slayer hater
  el la mi tu los las una don muy soy tio rey mas que
  ти ви не на хх ххх мій моя пан кіт пес про топ мега супер змія змій змійка удав пітон кобра гравець
  великий велика малий злий зла крутий король бос
`);
