import type { InflectionData } from './inflection-types.ts';

/** Open and closed syllables, and final consonants that are voiced before a vowel. */
const DUTCH_SPELLING: Pick<InflectionData, 'letters' | 'mutations'> = {
  letters: [{ D: 'b d f g k l m n p r s t' }, { F: 'f s', V: 'v z' }, { C: '[^aeiou]' }],
  mutations: 'aa:a ee:e oo:o uu:u',
};

export const GERMANIC: Record<'af' | 'da' | 'de' | 'en' | 'is' | 'nl' | 'no' | 'sv', InflectionData> = {
  af: {
    ...DUTCH_SPELLING,
    noun: `F:Ve,¨Ve C[aeiou]/D:DDe C/:e,¨e [^s]/:s [aiou]/:'s heid:hede g:ë,¨ë`,
    adjective: 'F:Ve,¨Ve C[aeiou]/D:DDe C/:e,¨e',
  },
  da: {
    letters: [{ D: 'b d f g k l m n p s t' }, { L: 'l r n' }],
    mutations: 'a:æ o:ø å:æ',
    noun: `e/:r,n,t,rne,ns,ts,rnes um:er,et,erne eL:Ler,Len,Let,Lerne,Le,Lene
      [^e]/:er,e,en,et,erne,ene,ens,ets,ernes,¨er,¨erne [aeiouyæø]/D:DDe,DDer,DDen,DDet,DDene,DDerne [^s]/:s`,
    adjective: ':e,t [aeiouyæø]/D:DDe',
    shortest: 2,
  },
  de: {
    mutations: 'au:äu a:ä o:ö u:ü',
    // The plural in -er is a closed class, and the same ending makes nouns for people, so its stems are listed.
    noun: `(kind|bild|^ei|lied|feld|rind|kleid|brett|licht|geist|schild|schwert|nest|gesicht|geld|leib|weib|gespenst|ski)/:er,ern
      (buch|haus|mann|wald|blatt|huhn|kraut|glas|gras|land|band|rand|dach|fach|loch|tuch|bad|rad|tal|dorf|horn|korn|holz|wort|volk|wurm|kalb|lamm|amt|gut|gott|mund|maul|fass|faß|schloss|strauch|tum|gewand|denkmal)/:¨er,¨ern
      in/:nen (is|us|as)/:se,sen mann:leute,leuten (e|ie)/:n,ns e[lr]/:n,¨,¨n (de|fe|[^s]te|ste|be)n/:¨
      (i|e|tr|t|b|s)/um:en,a (m|r|k|t)/us:en (m|r|ll|zz)/a:en (al|il)/:ien
      (?<!e|(?<![ie])e[lrn])/:e,en,¨e,¨en,es [^sßxz]/:s`,
    adjective: `[^e]/:e,en,er,es,em e:en,er,es,em el:le,len,ler,les,lem er:re,ren,rer,res,rem,e,en es:e,en,em
      :ere,eren,erer,eres,ste,sten,ster,stes,este,esten`,
    verb: 'en:t,te,ten,et,ete,eten,st,est,test,tet,end e[lr]/n:t,te,ten,st,nd',
    // Participles, whose "ge" follows any separable prefix.
    patterns: [
      [/^(|ab|an|auf|aus|ein|mit|nach|vor|weg|zu)ge(.{3,}?)(?:e?t|en)$/, '$1$2en', 'verb'],
      [/^ge(.+e[lr])t$/, '$1n', 'verb'],
    ],
    shortest: 2,
  },
  en: {
    letters: [{ D: 'b d g l m n p r t' }, { C: '[^aeiou]' }],
    noun: `(C|qu)/y:ies (l|ea|oa|ar|ie|oo)/f:ves i/fe:ves man:men sis:ses (s|x|z|ch|sh|Co)/:es (?<!s|x|z|sh)/:s`,
    verb: `C/y:ies,ied e:ed,ing (s|x|z|ch|sh|o)/:es [^s]/:s (?<!e|(^|C)[aeiou][bdgmpt])/:ed,ing ee/:ing
      [aeiou]/D:DDed,DDing`,
    adjective: 'C/y:ier,iest e:er,est [^e]/:er,est [aeiou]/D:DDer,DDest',
    particles: "'s '",
    invariable:
      /(?:[^t]ics|[^c]tics|^(?:news|species|series|means|lens|chaos|cosmos|pathos|always|perhaps|this|thus|does|hers|ours|yours))$/,
  },
  is: {
    mutations: 'a:ö',
    noun: `ur:ar,,i,s,a,¨um,um,ir,urinn,inn,inum,sins,arnir,ana,anna,unum i:ar,a,¨um,um,inn,ann,anum,ans,arnir,ana,anna
      a:ur,¨ur,u,¨u,um,¨um,na,an,una,unni,unnar,urnar,¨urnar ll:lar,l,li,ls,la,lum nn:nar,n,ni,ns,na,num
      [^aiu]/:ir,ar,s,i,a,um,¨,¨um,in,ið,inn,ina,inu,inni,sins,anna,unum,irnar,arnar i/:ð,s,nu,n`,
    adjective: 'ur:ir,,t,an,a,i,u,um,ar,ri,ra,¨,¨um',
  },
  nl: {
    ...DUTCH_SPELLING,
    noun: `heid:heden um:a icus:ici [aiouy]/:'s (ee|ie)/:ën ie:iën (e|é|e[lmnr]|eau|eur|aar|ier)/:s F:Ven,¨Ven
      C[aeiou]/D:DDen C/:en,¨en (kind|ei|rund|kalf|lied|volk|blad|been|goed)/:eren [^s]/:s`,
    adjective: 'F:Ve,¨Ve C[aeiou]/D:DDe C/:e,¨e',
    verb: 'en:t,te,ten,de,den,end',
    patterns: [[/^ge(.{3,})[td]$/, '$1en', 'verb']],
    shortest: 2,
  },
  no: {
    letters: [{ L: 'l r n' }],
    mutations: 'a:e o:ø å:e',
    noun: `e:er,en,et,ene,a,ens,ets,enes er/:e,en,ne um:er,et,ene,a eL:Ler,Lene,Let m/:mer,men,met,mene
      [^e]/:er,en,et,ene,a,ens,ets,enes,¨er,¨ene [^s]/:s`,
    adjective: ':e,t,tt',
    shortest: 2,
  },
  sv: {
    letters: [{ L: 'l r n' }],
    mutations: 'a:ä o:ö å:ä',
    noun: `a:or,an,orna,ans,ors are:are,aren,arna e:ar,en,er,et,arna,ena,erna um:er,et,erna eL:Lar,Ler,eLn,Let,Larna,Lerna,Len
      [^ae]/:ar,er,en,et,arna,erna,ens,ets,¨er,¨erna [ioöuyå]/:n,r,t,rna o/k:¨cker,¨ckerna [^s]/:s`,
    adjective: ':a,t,e,tt',
    shortest: 2,
  },
};
