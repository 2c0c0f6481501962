import type { InflectionData } from './inflection-types.ts';

// Verbs have none of the endings that nouns have too, such as -a and -es, or a plural would also be read as a verb.

const ACUTE = { A: 'á é í ó ú', P: 'a e i o u' };

export const ROMANCE: Record<'ca' | 'es' | 'fr' | 'it' | 'pt' | 'ro', InflectionData> = {
  ca: {
    letters: [{ A: 'à é è í ó ò ú', P: 'a e e i o o u' }],
    noun: 'ca:ques ga:gues ça:ces ja:ges qua:qües gua:gües a:es A:Pns As:Psos,Pssos (s|ç|x|sc|st|xt)/:os s/:sos [^as]/:s',
    adjective: 'c:ca,ques t:da,des e:a,es u:va,ves A:Pna,Pns,Pnes a:es :s,a,es,os',
    prefixes: "l' d'",
    head: 'first',
    shortest: 2,
  },
  es: {
    letters: [ACUTE, { N: 'n s' }],
    noun: 'z:ces AN:PNes [^aeiouáéó]/:es [^sz]/:s',
    adjective: 'o:os,a,as z:ces AN:PNes,PNa,PNas or/:a,as [^aeiou]/:es [aei]/:s',
    verb: `ar:ando,ado,an,amos,ó,aron,aba,aban,ará,arán,aría,arse er:iendo,ido,en,emos,ió,ieron,ían,erá,erán,erse
      ir:iendo,ido,en,imos,ió,ieron,ían,irá,irán,irse`,
    patterns: [
      [/á(\p{L}{1,2})enes$/u, 'a$1en'],
      [/í(\p{L}{1,2})enes$/u, 'i$1en'],
      [/ó(\p{L}{1,2})enes$/u, 'o$1en'],
      [/ú(\p{L}{1,2})enes$/u, 'u$1en'],
    ],
    head: 'first',
  },
  fr: {
    noun: 'al:aux ail:aux (au|eu|ou)/:x [^sxz]/:s',
    adjective: `al:aux eau:eaux,elle,elles eux:euse,euses f:ve,ves er:ère,ères et:ette,ettes,ète,ètes c:che,ches,que,ques
      l/:le,les n/:ne,nes s/:se,ses [^sx]/:s [^e]/:e,es`,
    verb: `er:é,ez,ent,ait,aient,ant,era,eront,erait,èrent ger:geons,geait,geaient,geant [^g]/er:ons
      ir:it,issons,issez,issent,issait,issaient,issant,ira,iront dre:d,du,dons,dez,dent,dait,daient,dant,dra`,
    prefixes: "l' d' qu'",
    patterns: [[/^yeux$/, 'oeil']],
    head: 'first',
  },
  it: {
    noun: `[cg]/o:hi [cg]/a:he [cg]/ia:e io:i o:i a:e e:i (ist|em|amm|et|ot|om)/a:i uomo:uomini (uov|dit|bracci|oss|labbr)/o:a`,
    adjective: '[cg]/o:hi,he io:i o:i,a,e e:i [cg]/a:he a:e',
    verb: `are:ando,ato,iamo,ano,ava,avano,ò,arono,erà,arsi ere:endo,uto,iamo,ono,eva,evano,erà,ersi
      ire:endo,ito,iamo,ono,isce,iscono,iva,ivano,ì,irà,irsi`,
    prefixes: "l' d' un' dell' all' nell' dall' sull'",
    head: 'first',
  },
  pt: {
    noun: 'ão:ões,ães al:ais el:éis,eis ol:óis ul:uis il:is,eis m:ns ês:eses ás:ases [rzs]/:es [^slmrz]/:s',
    adjective: 'o:os,a,as al:ais el:eis ul:uis il:is m:ns ês:eses,esa,esas ão:ã,ãs,ães or/:a,as [rz]/:es [ae]/:s',
    verb: `ar:ando,ado,am,amos,ou,aram,ava,avam,ará er:endo,ido,em,emos,eu,eram,iam,erá ir:indo,ido,em,imos,iu,iram,iam,irá`,
    head: 'first',
    shortest: 2,
  },
  ro: {
    letters: [{ T: 't d s st sc', S: 'ț z ș șt șt' }],
    mutations: 'ea:e oa:o a:ă ă:e a:e o:oa',
    noun: `ie:ii,ia,iei,iile,iilor Tă:Si,¨Si,Sile,¨Sile ă:e,i,a,ei,ii,ele,ile,elor,ilor,¨e,¨i,¨ele,¨ile
      e:i,ea,ele,ii,ile,ilor,elui,¨i,¨ile ea:ele,eaua,elei,elele,elelor iu:ii,iul,iului,iile,iilor
      u:i,e,ul,ului,ii,ele,uri,urile T:Si,Sii,Silor [^ăeua]/:i,e,uri,ul,ului,ii,ele,urile,ilor,elor,urilor,¨e,¨ele`,
    adjective: 'T:Si u:i,ă,e ă:e,i e:i :i,ă,e,¨ă,¨e',
    head: 'first',
  },
};
