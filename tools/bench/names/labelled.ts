// Model-labelled nicknames. They were in view while the rules were tuned.
const list = (text: string) => text.trim().split(/,\s+/);

export const ABUSIVE = {
  en: list(
    `FuckThisGame, suck it bitch, HugeCock, WetPussy, UglyWhore, Wanker123, sh1tface, fck you,
    DickCheese, holy shit, CumBucket, KissMyAss, slut4u, NiggaPlease, fag lord, GasAllJews,
    NaziSnake, i rape kids, kys loser, Handjob Harry, CuntPunt, twatwaffle, DildoBaggins, big tits,
    bastard son, arsehole, PedoBear, ching chong, TinyPenis, douchebag`,
  ),
  uk: list(`Хуїла, на хуй, Пиздабол, Йобтвоюмать, Виїбу, сука блять, Блядюга, Підарасик, гандончик,
    Залупка, Мудак2000, Довбоєб, шльондра, Курва мать, дупа, Гімнюк, хyйня, Сцикун, Покидьок,
    Задрот, Падло, Лошара, жид пархатий, Нігер, Кацап, Їбало, смокчи хуй, Проститутка, Піхва, Гомік`),
  es: list(`ElPutas, puta vida, Chingón, CabronLoco, Pendejazo, VergaDura, come mierda, MiPolla,
    chupa pito, Putón, mariquita, Gilipollez, coñazo, Follador, CuloGordo, ctm, Pajera, Zorrona,
    hijo de perra, Boludo, mi3rda, Imbécil, Idiota Total, Estúpida, sudaca, Pedófilo, Joder tío,
    Carajo, Tetona, Bastardo`),
  zh: list(
    `你是傻逼, 操你奶奶, 妈了个逼, 狗东西, 龟孙子, 绿茶婊, 贱骨头, 日了狗, 小鸡鸡, 草你祖宗, 你妈炸了,
    妈逼, 脑残儿, 蠢货, 野种, 干死你, 机掰, 去死吧, 大屌, 臭逼, 沙雕, 淫娃, 撸管, 强奸, 死基佬,
    台巴子, 王八犊子, nmsl, 人渣, 吃屎`,
  ),
};

export const HARMLESS = {
  en: list(`SlitherQueen, Mr Wiggles, nope rope, xXDragonXx, Glass Cannon, Compass, Woodcock,
    Circumstance, Canal Boat, Dark Knight, Snake Killer, Butterfly, Hot Dog, Embassy, Seashell,
    Petite, Despicable Me, Tycoon, Parser, Scrap Metal, Accumulator, Brass Monkey, Ninja2012,
    Wessex, Drapes, Fat Cat, Model T, Both Ways, Swank, Shuttlecock`),
  uk: list(`Полоз, Отаман, Кіт Учений, Спритний Їжак, Калина, Зайчик, Соловейко, Хвиля, Оля 2012,
    Кобра, Мандрівник, Бандура, Лідер, Худий Кіт, Сукупність, Борсук, Хліборобка, Небо, Робітник,
    Галушка, Курка, Лохматий, Граблі, Гребля, Мудра Сова, Пиріжок, Дніпро, Рибак, Песець, Сусідка`),
  es: list(`La Cobra, Culebrita, El Jefe, Dragón77, Gata Negra, Pollito, Computador, Ridículo,
    Imputado, El Chavo, Concepción, Maricela, Lope Cruz, Caracol, Pajarito, Doña Rana, Oso Pardo,
    Chupacabra, Conejo, Mamacita, El Puma, Análisis, Botas, Verdugo, Cabrito, Follaje, Chiquitín,
    Zorrito, Capitán, Buen Año`),
  zh: list(
    `小青蛇, 白素贞, 蛇皮走位, 开心果, 珍珠奶茶, 齐天大圣, 追梦人, 干杯, 早操, 日落, 草原, 小鸡炖蘑菇,
    随性, 你的名字, 爸爸的小棉袄, 王者, 西瓜, 锦鲤, 熬夜冠军, 小熊, 北方的狼, 豆乳, 咄咄逼人, 无敌,
    金环蛇, 大熊, 傻白甜, 风清扬, 射手座, 靠谱`,
  ),
};
